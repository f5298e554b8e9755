package example;

import dev.plumbline.annotations.RequiredFields;
import io.fabric8.generator.annotation.Default;
import io.fabric8.generator.annotation.Min;
import io.fabric8.generator.annotation.Pattern;
import io.fabric8.generator.annotation.ValidationRule;
import io.fabric8.kubernetes.api.model.Namespaced;
import io.fabric8.kubernetes.client.CustomResource;
import io.fabric8.kubernetes.model.annotation.Group;
import io.fabric8.kubernetes.model.annotation.Version;

@Group("example.com")
@Version("v1")
public class Queue extends CustomResource<Queue.Spec, Void> implements Namespaced {
  public static class Spec {
    @Pattern("(?=a)") public String topic;

    @Min(1) @Default("0") public Integer workers;

    @RequiredFields("hots") public Broker broker;

    @ValidationRule("self.sise() > 0") public String label;
  }

  public static class Broker {
    public String host;
  }
}
