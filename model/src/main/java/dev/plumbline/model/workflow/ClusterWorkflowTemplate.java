package dev.plumbline.model.workflow;

import dev.plumbline.annotations.Placeholders;
import dev.plumbline.annotations.RequiredFields;
import dev.plumbline.model.Argo;
import io.fabric8.kubernetes.client.CustomResource;
import io.fabric8.kubernetes.model.annotation.Group;
import io.fabric8.kubernetes.model.annotation.Plural;
import io.fabric8.kubernetes.model.annotation.ShortNames;
import io.fabric8.kubernetes.model.annotation.Version;

/** A workflow spec for reuse in every namespace. */
@Group(Argo.GROUP)
@Version(Argo.VERSION)
@Plural("clusterworkflowtemplates")
@ShortNames({"clusterwftmpl", "cwft"})
@RequiredFields({"metadata", "spec"})
@Placeholders
public final class ClusterWorkflowTemplate extends CustomResource<WorkflowSpec, Void> {}
