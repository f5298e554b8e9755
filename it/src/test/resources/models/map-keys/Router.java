// Maps whose keys are not plain strings.
package cases.mapkeys;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.fabric8.generator.annotation.Min;
import io.fabric8.generator.annotation.Pattern;
import io.fabric8.kubernetes.api.model.Namespaced;
import io.fabric8.kubernetes.client.CustomResource;
import io.fabric8.kubernetes.model.annotation.Group;
import io.fabric8.kubernetes.model.annotation.Version;
import java.time.LocalDate;
import java.util.Map;
import java.util.UUID;

@Group("map-keys.example.com")
@Version("v1")
public class Router extends CustomResource<Router.Spec, Void> implements Namespaced {
  public static class Spec {
    public Map<Tier, Integer> byTier;
    public Map<Integer, String> byPort;
    public Map<Long, Boolean> bySerial;
    public Map<UUID, String> byId;
    public Map<Boolean, String> byFlag;
    public Map<LocalDate, String> byDay;
    public Map<Double, String> byWeight;
    public Map<@Pattern("^[a-z]+$") String, @Min(1) Integer> byName;
  }

  public enum Tier { @JsonProperty("gold") GOLD, SILVER }
}
