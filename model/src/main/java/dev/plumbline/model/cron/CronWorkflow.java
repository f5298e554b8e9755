package dev.plumbline.model.cron;

import dev.plumbline.annotations.Placeholders;
import dev.plumbline.annotations.RequiredFields;
import dev.plumbline.annotations.StatusSubresource;
import dev.plumbline.model.Argo;
import io.fabric8.kubernetes.api.model.Namespaced;
import io.fabric8.kubernetes.client.CustomResource;
import io.fabric8.kubernetes.model.annotation.Group;
import io.fabric8.kubernetes.model.annotation.Plural;
import io.fabric8.kubernetes.model.annotation.ShortNames;
import io.fabric8.kubernetes.model.annotation.Version;

/** Starts a workflow on a schedule. */
@Group(Argo.GROUP)
@Version(Argo.VERSION)
@Plural("cronworkflows")
@ShortNames({"cwf", "cronwf"})
@RequiredFields({"metadata", "spec"})
@StatusSubresource(false)
@Placeholders
public final class CronWorkflow extends CustomResource<CronWorkflowSpec, CronWorkflowStatus>
    implements Namespaced {}
