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

/** Artifacts for a pod to delete from storage. */
@Group(Argo.GROUP)
@Version(Argo.VERSION)
@Plural("workflowartifactgctasks")
@ShortNames("wfat")
@RequiredFields({"metadata", "spec"})
@Placeholders
public final class WorkflowArtifactGCTask extends CustomResource<ArtifactGCSpec, ArtifactGCStatus>
    implements Namespaced {}
