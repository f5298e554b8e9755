// Limits that the server would misjudge for whole numbers if they were written plainly.
package cases.fractionallimits;

import dev.plumbline.annotations.MultipleOf;
import io.fabric8.generator.annotation.Max;
import io.fabric8.generator.annotation.Min;
import io.fabric8.kubernetes.api.model.Namespaced;
import io.fabric8.kubernetes.client.CustomResource;
import io.fabric8.kubernetes.model.annotation.Group;
import io.fabric8.kubernetes.model.annotation.Version;
import jakarta.validation.constraints.DecimalMin;
import java.math.BigDecimal;

@Group("fractional-limits.example.com")
@Version("v1")
public class Tariff extends CustomResource<Tariff.Spec, Void> implements Namespaced {
  public static class Spec {
    @DecimalMin("0.01") public BigDecimal price;
    @Max(value = 0.5, inclusive = false) public Double share;
    @Max(-1.5) public Double debt;
    @Min(0.5) @Max(Long.MAX_VALUE) public Long count;
    @MultipleOf(0.25) public Double quarters;
    public Float ratio;
  }
}
