package dev.plumbline.model.task;

import dev.plumbline.annotations.Placeholders;
import dev.plumbline.annotations.RequiredFields;
import dev.plumbline.model.Argo;
import io.fabric8.kubernetes.api.model.Namespaced;
import io.fabric8.kubernetes.client.CustomResource;
import io.fabric8.kubernetes.model.annotation.Group;
import io.fabric8.kubernetes.model.annotation.Plural;
import io.fabric8.kubernetes.model.annotation.ShortNames;
import io.fabric8.kubernetes.model.annotation.Version;

/** The HTTP and plugin templates that an agent runs for one workflow. */
@Group(Argo.GROUP)
@Version(Argo.VERSION)
@Plural("workflowtasksets")
@ShortNames("wfts")
@RequiredFields({"metadata", "spec"})
@Placeholders
public final class WorkflowTaskSet
    extends CustomResource<WorkflowTaskSetSpec, WorkflowTaskSetStatus> implements Namespaced {}
