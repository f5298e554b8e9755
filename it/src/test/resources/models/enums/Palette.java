// Enums that are renamed, aliased, numbered or read by a creator.
package cases.enums;

import com.fasterxml.jackson.annotation.JsonAlias;
import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonValue;
import io.fabric8.generator.annotation.Nullable;
import io.fabric8.kubernetes.api.model.Namespaced;
import io.fabric8.kubernetes.client.CustomResource;
import io.fabric8.kubernetes.model.annotation.Group;
import io.fabric8.kubernetes.model.annotation.Version;
import java.util.EnumSet;
import java.util.Locale;

@Group("enums.example.com")
@Version("v1")
public class Palette extends CustomResource<Palette.Spec, Void> implements Namespaced {
  public static class Spec {
    public Renamed renamed;
    public Numbered numbered;
    public Created created;
    public Printed printed;
    public Labelled labelled;
    public EnumSet<Printed> several;
    @Nullable public Printed orNull;
  }

  public enum Renamed {
    @JsonProperty("dark-red") @JsonAlias("maroon") DARK_RED,
    BLUE,
    @JsonIgnore HIDDEN
  }

  public enum Numbered {
    OK(200), GONE(410);

    @JsonValue final int code;

    Numbered(int code) { this.code = code; }
  }

  public enum Created {
    FAST { @Override public String toString() { return "quick"; } }, SLOW;

    @JsonValue String text() { return name().toLowerCase(Locale.ROOT); }

    @JsonCreator static Created of(String text) { return valueOf(text.toUpperCase(Locale.ROOT)); }
  }

  public enum Labelled {
    READ_ONLY("ro");

    private final String label;

    Labelled(String label) { this.label = label; }

    @JsonCreator static Labelled of(String label) { return READ_ONLY.label.equals(label) ? READ_ONLY : null; }
  }

  public enum Printed {
    ON, OFF;

    @Override public String toString() { return "is " + name(); }
  }
}
