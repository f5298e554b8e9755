// The java.time types and their older kin.
package cases.time;

import io.fabric8.kubernetes.api.model.Namespaced;
import io.fabric8.kubernetes.client.CustomResource;
import io.fabric8.kubernetes.model.annotation.Group;
import io.fabric8.kubernetes.model.annotation.Version;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Period;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Date;

@Group("time.example.com")
@Version("v1")
public class Agenda extends CustomResource<Agenda.Spec, Void> implements Namespaced {
  public static class Spec {
    public Instant at;
    public OffsetDateTime offset;
    public ZonedDateTime zoned;
    public Date legacy;
    public LocalDate day;
    public LocalDateTime local;
    public LocalTime clock;
    public OffsetTime offsetClock;
    public Duration timeout;
    public Period every;
    public Year year;
    public YearMonth month;
    public MonthDay birthday;
    public ZoneId zone;
    public ZoneOffset shift;
    public DayOfWeek weekday;
    public Month season;
    public io.fabric8.kubernetes.api.model.Duration interval;
  }
}
