// What @JsonFormat changes.
package cases.jsonformat;

import com.fasterxml.jackson.annotation.JsonFormat;
import io.fabric8.kubernetes.api.model.Namespaced;
import io.fabric8.kubernetes.client.CustomResource;
import io.fabric8.kubernetes.model.annotation.Group;
import io.fabric8.kubernetes.model.annotation.Version;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Date;
import java.util.List;

@Group("json-format.example.com")
@Version("v1")
public class Ledger extends CustomResource<Ledger.Spec, Void> implements Namespaced {
  public static class Spec {
    @JsonFormat(pattern = "dd.MM.yyyy") public LocalDate day;
    @JsonFormat(pattern = "yyyy-MM-dd'T'HH:mm") public List<LocalDateTime> slots;
    @JsonFormat(shape = JsonFormat.Shape.NUMBER) public Date millis;
    @JsonFormat(shape = JsonFormat.Shape.STRING) public Long big;
    @JsonFormat(shape = JsonFormat.Shape.STRING) public BigDecimal amount;
    @JsonFormat(shape = JsonFormat.Shape.STRING) public Boolean flag;
    @JsonFormat(shape = JsonFormat.Shape.NUMBER) public Level level;
    @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY) public List<String> tags;
  }

  public enum Level { LOW, HIGH }
}
