package dev.plumbline.controller.pod;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/**
 * What each of a pod's containers is for, kept in its annotations. Any other container is a
 * sidecar.
 *
 * @param mains the containers of the template's body
 * @param reporter the container that writes the task result, if one does
 */
public record ContainerRoles(List<String> mains, @Nullable String reporter) {
  static final String MAIN = "main";
  static final String INIT = "init";
  static final String WAIT = "wait";

  public static final String MAINS = "plumbline.dev/main-containers";
  private static final String REPORTER = "plumbline.dev/reporter";

  static ContainerRoles read(Map<String, String> annotations) {
    return new ContainerRoles(
        List.of(annotations.getOrDefault(MAINS, MAIN).split(",")), annotations.get(REPORTER));
  }

  void write(ObjectNode annotations) {
    annotations.remove(List.of(MAINS, REPORTER, PodStop.ANNOTATION));
    if (!mains.equals(List.of(MAIN))) {
      annotations.put(MAINS, String.join(",", mains));
    }
    if (reporter != null) {
      annotations.put(REPORTER, reporter);
    }
  }
}
