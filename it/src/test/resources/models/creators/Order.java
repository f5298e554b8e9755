// Constructors, factories, builders, converters and classes that stand for one value.
package cases.creators;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonValue;
import io.fabric8.generator.annotation.Max;
import io.fabric8.generator.annotation.Pattern;
import io.fabric8.generator.annotation.Required;
import io.fabric8.generator.annotation.Size;
import io.fabric8.kubernetes.api.model.Namespaced;
import io.fabric8.kubernetes.client.CustomResource;
import io.fabric8.kubernetes.model.annotation.Group;
import io.fabric8.kubernetes.model.annotation.Version;
import java.util.List;
import tools.jackson.databind.annotation.JsonDeserialize;
import tools.jackson.databind.annotation.JsonPOJOBuilder;
import tools.jackson.databind.util.StdConverter;

@Group("creators.example.com")
@Version("v1")
public class Order extends CustomResource<Order.Spec, Void> implements Namespaced {
  public static class Spec {
    public Line line;
    public Built built;
    public Sku sku;
    public Port port;
    public Lines lines;
    public Image image;
    public Plain plain;
    @JsonDeserialize(as = Plain.class) public Named named;
    @JsonDeserialize(contentAs = Plain.class) public List<Named> all;
    @JsonDeserialize(converter = Words.class) public List<String> words;
  }

  public static final class Line {
    @Max(9) private final int count;

    @JsonCreator
    Line(@JsonProperty(value = "qty", required = true) int count) { this.count = count; }

    @JsonProperty("qty") public int getCount() { return count; }

    public boolean isEmpty() { return count == 0; }
  }

  @JsonDeserialize(builder = Built.Builder.class)
  public static final class Built {
    @Required @Size(min = 2) private final String name;

    private Built(String name) { this.name = name; }

    public String getName() { return name; }

    @JsonPOJOBuilder(withPrefix = "")
    public static final class Builder {
      private String name;

      public Builder name(String name) { this.name = name; return this; }

      public Built build() { return new Built(name); }
    }
  }

  public record Sku(@JsonValue @Pattern("^[A-Z]+$") String text) {}

  public static final class Port {
    private int number;

    @JsonCreator static Port of(short number) { return new Port(); }

    @JsonValue int number() { return number; }
  }

  public record Lines(@JsonValue List<Line> lines) {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING) public Lines {}
  }

  public static class Image {
    @Required public String repository;

    public Image() {}

    @JsonCreator public Image(String reference) { repository = reference; }
  }

  public interface Named {}

  public static class Plain implements Named {
    public String name;

    public Plain() {}

    public Plain(String name) { this.name = name; }
  }

  public static class Words extends StdConverter<String, List<String>> {
    @Override public List<String> convert(String text) { return List.of(text.split(" ")); }
  }
}
