package example;

import io.fabric8.generator.annotation.Max;
import io.fabric8.kubernetes.api.model.Namespaced;
import io.fabric8.kubernetes.client.CustomResource;
import io.fabric8.kubernetes.model.annotation.Group;
import io.fabric8.kubernetes.model.annotation.Version;

@Group("example.com")
@Version("v1")
public class Queue extends CustomResource<Queue.Spec, Void> implements Namespaced {
  public record Spec(@Max(10) Integer workers, String topic) {}
}
