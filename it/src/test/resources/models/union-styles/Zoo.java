// The places where a type id can stand, and subtypes that need none.
package cases.unionstyles;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import io.fabric8.generator.annotation.Max;
import io.fabric8.kubernetes.api.model.Namespaced;
import io.fabric8.kubernetes.client.CustomResource;
import io.fabric8.kubernetes.model.annotation.Group;
import io.fabric8.kubernetes.model.annotation.Version;
import java.util.List;

@Group("union-styles.example.com")
@Version("v1")
public class Zoo extends CustomResource<Zoo.Spec, Void> implements Namespaced {
  public static class Spec {
    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, include = JsonTypeInfo.As.WRAPPER_OBJECT)
    public List<Animal> wrapped;

    @JsonTypeInfo(use = JsonTypeInfo.Id.DEDUCTION) public Animal deduced;
    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME) public Animal tagged;
    @JsonTypeInfo(use = JsonTypeInfo.Id.MINIMAL_CLASS) public Animal byClass;
    public Cage cage;
    public Cat cat;
  }

  public static class Cage {
    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, include = JsonTypeInfo.As.EXTERNAL_PROPERTY, property = "species")
    public Animal animal;
  }

  @JsonSubTypes({@JsonSubTypes.Type(value = Cat.class, name = "cat"), @JsonSubTypes.Type(Dog.class)})
  public interface Animal {}

  public record Cat(String name, @Max(9) Integer lives) implements Animal {}

  public record Dog(String name, Boolean barks) implements Animal {}
}
