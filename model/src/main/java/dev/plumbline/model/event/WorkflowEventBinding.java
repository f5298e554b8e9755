package dev.plumbline.model.event;

import dev.plumbline.annotations.Placeholders;
import dev.plumbline.annotations.RequiredFields;
import dev.plumbline.model.Argo;
import io.fabric8.kubernetes.api.model.Namespaced;
import io.fabric8.kubernetes.client.CustomResource;
import io.fabric8.kubernetes.model.annotation.Group;
import io.fabric8.kubernetes.model.annotation.Plural;
import io.fabric8.kubernetes.model.annotation.ShortNames;
import io.fabric8.kubernetes.model.annotation.Version;

/** Submits a workflow for each event that matches. */
@Group(Argo.GROUP)
@Version(Argo.VERSION)
@Plural("workfloweventbindings")
@ShortNames("wfeb")
@RequiredFields({"metadata", "spec"})
@Placeholders
public final class WorkflowEventBinding extends CustomResource<WorkflowEventBindingSpec, Void>
    implements Namespaced {}
