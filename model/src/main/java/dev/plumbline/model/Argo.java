package dev.plumbline.model;

/** The names of the API. */
public final class Argo {
  public static final String GROUP = "argoproj.io";
  public static final String VERSION = "v1alpha1";
  public static final String API_VERSION = GROUP + "/" + VERSION;

  private Argo() {}
}
