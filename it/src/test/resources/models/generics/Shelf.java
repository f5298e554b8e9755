// Type variables, through fields, ancestors, wildcards and collections of the model.
package cases.generics;

import io.fabric8.generator.annotation.Min;
import io.fabric8.generator.annotation.Required;
import io.fabric8.generator.annotation.Size;
import io.fabric8.kubernetes.api.model.Namespaced;
import io.fabric8.kubernetes.client.CustomResource;
import io.fabric8.kubernetes.model.annotation.Group;
import io.fabric8.kubernetes.model.annotation.Version;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;

@Group("generics.example.com")
@Version("v1")
public class Shelf extends CustomResource<Shelf.Spec, Void> implements Namespaced {
  public static class Spec extends Base<Short> {
    public Box<@Min(1) Integer> number;
    public Box<List<Box<String>>> nested;
    public List<? extends Item> items;
    public Names names;
    public Scores<Boolean> scores;
  }

  public static class Base<T> {
    public T[] inherited;
  }

  public record Box<T>(T value) {}

  public static class Item {
    @Required public String id;
  }

  public static class Names extends ArrayList<@Size(max = 2) String> {}

  public static class Scores<V> extends HashMap<String, V> {}
}
