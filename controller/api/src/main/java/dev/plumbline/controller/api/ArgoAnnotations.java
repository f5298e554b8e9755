package dev.plumbline.controller.api;

/** The annotations that Argo's tools, and its users' scripts, read. */
public final class ArgoAnnotations {
  public static final String NODE_ID = ArgoLabels.PREFIX + "node-id";
  public static final String NODE_NAME = ArgoLabels.PREFIX + "node-name";
  public static final String DISPLAY_NAME = ArgoLabels.PREFIX + "display-name";
  public static final String POD_NAME_FORMAT = ArgoLabels.PREFIX + "pod-name-format";
  public static final String SCHEDULED_TIME = ArgoLabels.PREFIX + "scheduled-time";
  public static final String LAST_USED_SCHEDULE = "cronworkflows.argoproj.io/last-used-schedule";
  public static final String DEFAULT_ARTIFACT_REPOSITORY =
      ArgoLabels.PREFIX + "default-artifact-repository";
  public static final String DEFAULT_CONTAINER = "kubectl.kubernetes.io/default-container";
  public static final String LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration";

  private ArgoAnnotations() {}
}
