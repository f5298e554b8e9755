package dev.plumbline.it.node;

import tools.jackson.databind.JsonNode;

/**
 * A container's part in its pod.
 *
 * @param restartPolicy the policy in force for this container
 * @param firstWait the reason shown until it starts
 */
record Role(boolean init, boolean sidecar, String restartPolicy, String firstWait) {
  static Role of(Pod pod, JsonNode container, boolean init) {
    String firstWait = pod.initContainers().isEmpty() ? "ContainerCreating" : "PodInitializing";
    if (init && container.path("restartPolicy").asString("").equals("Always")) {
      return new Role(true, true, "Always", firstWait);
    }
    String policy = pod.spec().path("restartPolicy").asString();
    return new Role(init, false, init && policy.equals("Always") ? "OnFailure" : policy, firstWait);
  }

  boolean restartsAfter(int exitCode) {
    return restartPolicy.equals("Always") || (restartPolicy.equals("OnFailure") && exitCode != 0);
  }
}
