// The rest of jakarta.validation.
package cases.jakartamore;

import io.fabric8.kubernetes.api.model.Namespaced;
import io.fabric8.kubernetes.client.CustomResource;
import io.fabric8.kubernetes.model.annotation.Group;
import io.fabric8.kubernetes.model.annotation.Version;
import jakarta.validation.constraints.AssertTrue;
import jakarta.validation.constraints.DecimalMin;
import jakarta.validation.constraints.Digits;
import jakarta.validation.constraints.Email;
import jakarta.validation.constraints.Negative;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.NotNull;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;

@Group("jakarta-more.example.com")
@Version("v1")
public class Signup extends CustomResource<Signup.Spec, Void> implements Namespaced {
  public static class Spec {
    @Email public String email;
    @DecimalMin(value = "0.5", inclusive = false) public BigDecimal rate;
    @Digits(integer = 2, fraction = 0) public BigDecimal small;
    @AssertTrue public Boolean agreed;
    @Negative public Integer debt;
    @NotNull(groups = Spec.class) public String later;
    public Map<String, @NotEmpty List<@NotBlank String>> groups;
    @jakarta.validation.constraints.Size(max = 2) public String[] pair;

    @jakarta.validation.constraints.Pattern(
        regexp = "a|b",
        flags = jakarta.validation.constraints.Pattern.Flag.CASE_INSENSITIVE)
    public String letter;
  }
}
