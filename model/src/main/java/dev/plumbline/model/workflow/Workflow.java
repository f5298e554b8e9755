package dev.plumbline.model.workflow;

import dev.plumbline.annotations.ColumnOrder;
import dev.plumbline.annotations.Placeholders;
import dev.plumbline.annotations.RequiredFields;
import dev.plumbline.annotations.StatusSubresource;
import dev.plumbline.model.Argo;
import io.fabric8.crd.generator.annotation.AdditionalPrinterColumn;
import io.fabric8.kubernetes.api.model.Namespaced;
import io.fabric8.kubernetes.client.CustomResource;
import io.fabric8.kubernetes.model.annotation.Group;
import io.fabric8.kubernetes.model.annotation.Plural;
import io.fabric8.kubernetes.model.annotation.ShortNames;
import io.fabric8.kubernetes.model.annotation.Version;

/** One run of a set of templates. */
@Group(Argo.GROUP)
@Version(Argo.VERSION)
@Plural("workflows")
@ShortNames("wf")
@AdditionalPrinterColumn(name = "Status", jsonPath = ".status.phase")
@AdditionalPrinterColumn(
    name = "Age",
    jsonPath = ".status.startedAt",
    type = AdditionalPrinterColumn.Type.DATE)
@AdditionalPrinterColumn(name = "Message", jsonPath = ".status.message")
@ColumnOrder({"Status", "Age", "Message"})
@RequiredFields({"metadata", "spec"})
@StatusSubresource(false)
@Placeholders
public final class Workflow extends CustomResource<WorkflowSpec, WorkflowStatus>
    implements Namespaced {}
