package dev.plumbline.schema.graph;

import dev.plumbline.schema.Internal;
import java.util.Comparator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Kubernetes' order of API versions. */
@Internal
public final class VersionOrder {
  private static final Pattern VERSION = Pattern.compile("v(\\d{1,5})(?:(alpha|beta)(\\d{1,5}))?");

  /** Stable before beta before alpha, higher numbers first, and then other names by alphabet. */
  public static final Comparator<String> PREFERRED_FIRST =
      Comparator.comparingLong((String name) -> -priority(name)).thenComparing(name -> name);

  private VersionOrder() {}

  private static long priority(String version) {
    Matcher parts = VERSION.matcher(version);
    if (!parts.matches()) {
      return 0;
    }
    long stage = parts.group(2) == null ? 3 : parts.group(2).equals("beta") ? 2 : 1;
    long minor = parts.group(3) == null ? 0 : Long.parseLong(parts.group(3));
    return (stage << 40) + (Long.parseLong(parts.group(1)) << 20) + minor;
  }
}
