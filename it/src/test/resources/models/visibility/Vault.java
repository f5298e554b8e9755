// Which members Jackson takes for properties, and under which names.
package cases.visibility;

import com.fasterxml.jackson.annotation.JsonAlias;
import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonIncludeProperties;
import com.fasterxml.jackson.annotation.JsonProperty;
import io.fabric8.generator.annotation.Max;
import io.fabric8.generator.annotation.Min;
import io.fabric8.generator.annotation.Required;
import io.fabric8.generator.annotation.Size;
import io.fabric8.kubernetes.api.model.Namespaced;
import io.fabric8.kubernetes.client.CustomResource;
import io.fabric8.kubernetes.model.annotation.Group;
import io.fabric8.kubernetes.model.annotation.Version;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.annotation.JsonNaming;

@Group("visibility.example.com")
@Version("v1")
public class Vault extends CustomResource<Vault.Spec, Void> implements Namespaced {
  public static class Spec extends Base implements Limited {
    private String hidden;
    private final List<String> filled = new ArrayList<>();
    private Integer size;
    public static String shared;
    public transient String passing;
    @JsonProperty(access = JsonProperty.Access.READ_ONLY) public String computed;
    @JsonIgnoreProperties("cacheSize") public Kebab trimmed;
    public Kebab kebab;
    public Partial partial;
    public Aliased aliased;
    public Generated generated;

    public List<String> getFilled() { return filled; }

    @Override public Integer getSize() { return size; }
  }

  @JsonIgnoreProperties(value = "secret", ignoreUnknown = true)
  public static class Base {
    public String secret;
    public String owner;
  }

  public interface Limited {
    @Max(3) Integer getSize();
  }

  @JsonNaming(PropertyNamingStrategies.KebabCaseStrategy.class)
  public record Kebab(@Min(1) Integer maxAge, @JsonProperty("cacheSize") Integer size, @JsonIgnore String note) {}

  @JsonIncludeProperties("kept")
  @JsonAutoDetect(fieldVisibility = JsonAutoDetect.Visibility.ANY)
  public static class Partial {
    private String kept;
    private String dropped;
  }

  public static class Generated {
    @Required private boolean isReady;

    public boolean isReady() { return isReady; }

    public void setReady(boolean ready) { isReady = ready; }
  }

  public record Aliased(@Required @JsonAlias({"host", "server"}) @Size(min = 2) String address) {}
}
