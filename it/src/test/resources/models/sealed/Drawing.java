// Needs Jackson 3, which finds the subtypes of a sealed type by itself.
package cases.sealed;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonTypeName;
import io.fabric8.generator.annotation.Required;
import io.fabric8.kubernetes.api.model.Namespaced;
import io.fabric8.kubernetes.client.CustomResource;
import io.fabric8.kubernetes.model.annotation.Group;
import io.fabric8.kubernetes.model.annotation.Version;
import java.util.Set;

@Group("sealed.example.com")
@Version("v1")
public class Drawing extends CustomResource<Drawing.Spec, Void> implements Namespaced {
  public static class Spec {
    public Set<Figure> figures;
  }

  @JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "is")
  public sealed interface Figure {}

  public record Circle(@Required Double radius) implements Figure {}

  @JsonTypeName("box")
  public record Rectangle(Double width) implements Figure {}
}
