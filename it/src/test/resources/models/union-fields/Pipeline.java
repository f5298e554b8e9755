// Subtypes that share a name but not its type or limits, with rules, recursion and a default.
package cases.unionfields;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonTypeName;
import dev.plumbline.annotations.AtMostOneOf;
import io.fabric8.generator.annotation.Max;
import io.fabric8.generator.annotation.Required;
import io.fabric8.generator.annotation.Size;
import io.fabric8.generator.annotation.ValidationRule;
import io.fabric8.kubernetes.api.model.Namespaced;
import io.fabric8.kubernetes.client.CustomResource;
import io.fabric8.kubernetes.model.annotation.Group;
import io.fabric8.kubernetes.model.annotation.Version;
import java.util.List;
import java.util.Map;

@Group("union-fields.example.com")
@Version("v1")
public class Pipeline extends CustomResource<Pipeline.Spec, Void> implements Namespaced {
  public static class Spec {
    public Step step;
    public Map<String, Step> named;
    public Retry retry;
  }

  @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, include = JsonTypeInfo.As.EXISTING_PROPERTY, property = "type", defaultImpl = Wait.class)
  @JsonSubTypes({
    @JsonSubTypes.Type(Wait.class),
    @JsonSubTypes.Type(value = Call.class, names = {"call", "invoke"}),
    @JsonSubTypes.Type(Composite.class)
  })
  public abstract static class Step {
    @Size(max = 5) public String title;

    public String getType() { return "any"; }
  }

  @JsonTypeName("wait")
  public static class Wait extends Step {
    @Max(10) public Integer limit;
    public Integer value;
    public Timing config;
    public List<String> on;
  }

  @AtMostOneOf({"limit", "config"})
  public static class Call extends Step {
    @Max(100) public Integer limit;
    @Required public String value;
    public Target config;
    public String on;
  }

  @JsonSubTypes(@JsonSubTypes.Type(value = Sequence.class, name = "sequence"))
  public abstract static class Composite extends Step {}

  public static class Sequence extends Composite {
    public List<Step> steps;
  }

  public record Timing(@Required Integer seconds) {}

  public record Target(@Required String url) {}

  @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
  @JsonSubTypes({@JsonSubTypes.Type(value = Ranged.class, name = "ranged"), @JsonSubTypes.Type(value = Never.class, name = "never")})
  public sealed interface Retry {}

  @ValidationRule("self.low <= self.high")
  public record Ranged(@Required Integer low, @Required Integer high) implements Retry {}

  public record Never() implements Retry {}
}
