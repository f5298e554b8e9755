// Kubernetes' own types, as parts of a spec and as whole resources.
package cases.builtin;

import dev.plumbline.annotations.OptionalFields;
import io.fabric8.generator.annotation.ValidationRule;
import io.fabric8.kubernetes.api.model.Condition;
import io.fabric8.kubernetes.api.model.Container;
import io.fabric8.kubernetes.api.model.GenericKubernetesResource;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.Namespaced;
import io.fabric8.kubernetes.api.model.PersistentVolumeClaim;
import io.fabric8.kubernetes.api.model.PodSpec;
import io.fabric8.kubernetes.api.model.PodTemplateSpec;
import io.fabric8.kubernetes.api.model.ResourceRequirements;
import io.fabric8.kubernetes.api.model.runtime.RawExtension;
import io.fabric8.kubernetes.client.CustomResource;
import io.fabric8.kubernetes.model.annotation.Group;
import io.fabric8.kubernetes.model.annotation.Version;
import java.util.List;

@Group("built-in.example.com")
@Version("v1")
public class Fleet extends CustomResource<Fleet.Spec, Void> implements Namespaced {
  public static class Spec {
    public PodSpec pod;
    public PersistentVolumeClaim claim;
    public List<HasMetadata> resources;
    public GenericKubernetesResource generic;
    public RawExtension raw;
    public List<Condition> conditions;
    public Worker worker;
    @OptionalFields("spec.containers.name") public PodTemplateSpec overlay;

    @ValidationRule("!has(self.limits) || 'cpu' in self.limits")
    public ResourceRequirements bounded;

    public ResourceRequirements free;
  }

  public static class Worker extends Container {
    public Integer copies;
  }
}
