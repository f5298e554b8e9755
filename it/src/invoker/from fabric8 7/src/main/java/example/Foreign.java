package example;

import io.fabric8.kubernetes.api.model.Namespaced;
import io.fabric8.kubernetes.client.CustomResource;
import io.fabric8.kubernetes.model.annotation.Group;
import io.fabric8.kubernetes.model.annotation.Version;

@Group("other.example.com")
@Version("v1")
public class Foreign extends CustomResource<Foreign.Spec, Void> implements Namespaced {
  public static class Spec {}
}
