// fabric8's annotations that shape the schema, the columns and the subresources.
package cases.fabric8annotations;

import io.fabric8.crd.generator.annotation.AdditionalPrinterColumn;
import io.fabric8.crd.generator.annotation.PreserveUnknownFields;
import io.fabric8.crd.generator.annotation.PrinterColumn;
import io.fabric8.crd.generator.annotation.SchemaFrom;
import io.fabric8.crd.generator.annotation.SchemaSwap;
import io.fabric8.crd.generator.annotation.SelectableField;
import io.fabric8.generator.annotation.Default;
import io.fabric8.generator.annotation.Max;
import io.fabric8.generator.annotation.Min;
import io.fabric8.generator.annotation.Nullable;
import io.fabric8.generator.annotation.Size;
import io.fabric8.kubernetes.api.model.IntOrString;
import io.fabric8.kubernetes.api.model.Namespaced;
import io.fabric8.kubernetes.client.CustomResource;
import io.fabric8.kubernetes.model.annotation.Group;
import io.fabric8.kubernetes.model.annotation.LabelSelector;
import io.fabric8.kubernetes.model.annotation.ShortNames;
import io.fabric8.kubernetes.model.annotation.SpecReplicas;
import io.fabric8.kubernetes.model.annotation.StatusReplicas;
import io.fabric8.kubernetes.model.annotation.Version;
import java.util.Map;
import tools.jackson.databind.JsonNode;

@SchemaSwap(originalType = Scaler.Node.class, fieldName = "next", depth = 1)
@AdditionalPrinterColumn(jsonPath = ".metadata.creationTimestamp", name = "Age", type = AdditionalPrinterColumn.Type.DATE)
@ShortNames("scl")
@Group("fabric8-annotations.example.com")
@Version("v1")
public class Scaler extends CustomResource<Scaler.Spec, Scaler.Status> implements Namespaced {
  public static class Spec {
    @SpecReplicas @PrinterColumn(name = "Wanted") public Integer replicas;
    @SelectableField public String colour;
    @Min(value = 0, inclusive = false) @Max(0.5) public Double share;
    @SchemaFrom(type = Short.class) public JsonNode described;
    @SchemaFrom(type = void.class) public String omitted;
    @PreserveUnknownFields public Node open;
    @Size(min = 1, max = 1) public Map<String, String> one;
    @Default("25%") public IntOrString surge;
    @Nullable public String cleared;
    public Node node;
  }

  public static class Node {
    public String name;
    public Node next;
  }

  public static class Status {
    @StatusReplicas public Integer replicas;
    @LabelSelector public String selector;
  }
}
