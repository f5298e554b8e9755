// The annotations of crd-annotations.
package cases.ownannotations;

import dev.plumbline.annotations.AtLeastOneOf;
import dev.plumbline.annotations.Conflicts;
import dev.plumbline.annotations.EnumOf;
import dev.plumbline.annotations.ExactlyOneOf;
import dev.plumbline.annotations.Example;
import dev.plumbline.annotations.FieldPattern;
import dev.plumbline.annotations.Format;
import dev.plumbline.annotations.Immutable;
import dev.plumbline.annotations.ListType;
import dev.plumbline.annotations.Literal;
import dev.plumbline.annotations.MapType;
import dev.plumbline.annotations.MultipleOf;
import dev.plumbline.annotations.Placeholders;
import dev.plumbline.annotations.RequiredFields;
import dev.plumbline.annotations.Scalar;
import io.fabric8.generator.annotation.Pattern;
import io.fabric8.kubernetes.api.model.Namespaced;
import io.fabric8.kubernetes.api.model.Quantity;
import io.fabric8.kubernetes.api.model.Toleration;
import io.fabric8.kubernetes.client.CustomResource;
import io.fabric8.kubernetes.model.annotation.Group;
import io.fabric8.kubernetes.model.annotation.Version;
import java.util.List;
import java.util.Map;
import java.util.Set;

@Group("own-annotations.example.com")
@Version("v1")
public class Job extends CustomResource<Job.Spec, Void> implements Namespaced {
  public static class Spec {
    @ExactlyOneOf({"file", "url"}) public Source one;
    @AtLeastOneOf({"file", "url"}) public Source some;
    @Conflicts(value = "file", with = {"url", "depth"}) public Source either;
    @FieldPattern(field = "url", matches = "^https", notMatches = "test", when = "depth", is = "1")
    public Source secure;

    @ListType(value = ListType.Kind.MAP, keys = "file")
    public List<@RequiredFields("file") Source> keyed;

    @ListType(ListType.Kind.SET) public List<Source> distinct;
    @ListType(ListType.Kind.ATOMIC) public Set<String> repeats;
    @MapType(MapType.Kind.ATOMIC) @Immutable public Map<String, Quantity> fixed;
    @MultipleOf(5) @Example("10") public Integer step;
    @Format("ipv4") public String address;
    @Scalar public String loose;
    @Placeholders public Templated templated;
    public Templated plain;
  }

  public record Source(String file, String url, Integer depth) {}

  public record Templated(
      @EnumOf(Mode.class) String mode,
      @Pattern("^[a-z]+$") String word,
      @Literal @Pattern("^[a-z]+$") String name,
      Mode closed,
      Toleration toleration) {}

  public enum Mode { FAST }
}
