package example;

import io.fabric8.generator.annotation.Default;
import io.fabric8.generator.annotation.Min;
import io.fabric8.generator.annotation.Required;
import io.fabric8.kubernetes.api.model.Namespaced;
import io.fabric8.kubernetes.client.CustomResource;
import io.fabric8.kubernetes.model.annotation.Group;
import io.fabric8.kubernetes.model.annotation.Version;

@Group("example.com")
@Version("v1")
public class Queue extends CustomResource<Queue.Spec, Void> implements Namespaced {
  /**
   * @param topic Where the messages come from.
   * @param workers How many are handled at once.
   */
  public record Spec(@Required String topic, @Min(1) @Default("2") Integer workers) {}
}
