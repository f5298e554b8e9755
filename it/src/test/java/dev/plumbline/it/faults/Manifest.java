package dev.plumbline.it.faults;

import tools.jackson.databind.node.ObjectNode;

/** One Argo document, and the file that it came from. */
public record Manifest(String file, ObjectNode root) {
  public String kind() {
    return root.path("kind").asString();
  }

  @Override
  public String toString() {
    return file + " (" + kind() + ")";
  }
}
