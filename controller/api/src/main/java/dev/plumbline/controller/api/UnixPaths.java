package dev.plumbline.controller.api;

import java.util.ArrayDeque;
import java.util.Deque;

/** Paths with slashes as text, which need not be valid on this machine. */
public final class UnixPaths {
  private UnixPaths() {}

  /** The shortest path that means the same, as Go's {@code path.Clean} gives it. */
  public static String clean(String path) {
    boolean absolute = path.startsWith("/");
    Deque<String> parts = new ArrayDeque<>();
    for (String part : path.split("/")) {
      if (part.equals("..") && (absolute || !(parts.isEmpty() || parts.getLast().equals("..")))) {
        parts.pollLast();
      } else if (!part.isEmpty() && !part.equals(".")) {
        parts.add(part);
      }
    }
    String cleaned = (absolute ? "/" : "") + String.join("/", parts);
    return cleaned.isEmpty() ? "." : cleaned;
  }
}
