package dev.plumbline.controller.lint.spec;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Looks up each object that a manifest refers to once. */
final class Libraries {
  private final Surroundings surroundings;
  private final Map<String, Optional<Library>> found = new HashMap<>();

  Libraries(Surroundings surroundings) {
    this.surroundings = surroundings;
  }

  Optional<Library> find(Field ref, String name) {
    boolean clusterScope = ref.get("clusterScope").isTrue();
    return found.computeIfAbsent(
        clusterScope + name,
        unused ->
            surroundings
                .findTemplate(clusterScope, name)
                .map(
                    object ->
                        Library.of(label(ref, name), object, surroundings.schemaErrors(object))));
  }

  /** Whether it is clear which kind a reference means. */
  static boolean isReadable(Field ref) {
    Field scope = ref.get("clusterScope");
    return scope.isSet() ? scope.value().isBoolean() : !scope.isObscured();
  }

  static String label(Field ref, String name) {
    return Library.label(ref.get("clusterScope").isTrue(), name);
  }
}
