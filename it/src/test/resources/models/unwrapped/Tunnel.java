// Unwrapped members bring their fields and rules, with or without a prefix.
package cases.unwrapped;

import com.fasterxml.jackson.annotation.JsonAnySetter;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.plumbline.annotations.AtMostOneOf;
import dev.plumbline.annotations.OptionalFields;
import io.fabric8.generator.annotation.Required;
import io.fabric8.kubernetes.api.model.Container;
import io.fabric8.kubernetes.api.model.Namespaced;
import io.fabric8.kubernetes.client.CustomResource;
import io.fabric8.kubernetes.model.annotation.Group;
import io.fabric8.kubernetes.model.annotation.Version;
import java.util.HashMap;
import java.util.Map;

@Group("unwrapped.example.com")
@Version("v1")
public class Tunnel extends CustomResource<Tunnel.Spec, Void> implements Namespaced {
  public static class Spec {
    @JsonUnwrapped public Endpoint local;
    @JsonUnwrapped(prefix = "remote_") @OptionalFields("host") public Endpoint remote;
    public Sidecar sidecar;
    public Labelled labelled;
  }

  @AtMostOneOf({"port", "socket"})
  public static class Endpoint {
    @Required public String host;
    public Short port;
    public String socket;
  }

  public static class Sidecar {
    public Boolean mirror;
    @JsonUnwrapped public Container container;
  }

  public static class Labelled {
    @JsonAnySetter public Map<String, Integer> all = new HashMap<>();
  }
}
