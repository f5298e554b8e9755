package dev.plumbline.controller.feature;

import dev.plumbline.controller.api.StoreType;
import dev.plumbline.controller.view.ArtifactView;
import dev.plumbline.controller.view.OSSArtifactView;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Which artifact locations and options the executor carries out. */
public final class ArtifactSupport {
  private static final List<String> SUPPORTED =
      List.of(
          ArtifactView.S3,
          ArtifactView.GCS,
          ArtifactView.AZURE,
          ArtifactView.OSS,
          ArtifactView.ARTIFACTORY,
          ArtifactView.HTTP,
          ArtifactView.GIT,
          ArtifactView.RAW);
  private static final List<String> OTHERS = List.of(ArtifactView.HDFS, ArtifactView.PLUGIN);

  /** The fields that give an artifact a location, supported or not. */
  public static final List<String> LOCATION_TYPES =
      Stream.concat(SUPPORTED.stream(), OTHERS.stream()).toList();

  /** The paths of the options that are not supported. */
  private static final List<List<String>> OPTIONS =
      List.of(
          List.of(ArtifactView.OSS, OSSArtifactView.USE_SDK_CREDS),
          List.of(ArtifactView.OSS, OSSArtifactView.LIFECYCLE_RULE));

  private ArtifactSupport() {}

  /** Names what is not supported in an artifact, an archiveLocation or a repository. */
  public static Optional<String> refusal(JsonNode location) {
    return OTHERS.stream()
        .filter(location::hasNonNull)
        .map(
            type ->
                type + " artifacts are not supported; use one of " + String.join(", ", SUPPORTED))
        .findFirst()
        .or(
            () ->
                OPTIONS.stream()
                    .filter(option -> asksFor(location.at("/" + String.join("/", option))))
                    .map(
                        option ->
                            "the artifact option " + String.join(".", option) + " is not supported")
                    .findFirst());
  }

  /** The field that holds an artifact's location. */
  public static Optional<String> locationType(JsonNode artifact) {
    return LOCATION_TYPES.stream().filter(artifact::hasNonNull).findFirst();
  }

  /**
   * Whether an artifact names something to load, which it does not if a parameter left it empty.
   */
  public static boolean hasAddress(ArtifactView artifact) {
    return switch (locationType(artifact.json()).orElse("")) {
      case "" -> false;
      case ArtifactView.HTTP -> !artifact.http().url().isBlank();
      case ArtifactView.GIT -> !artifact.git().repo().isBlank();
      case ArtifactView.ARTIFACTORY -> !artifact.artifactory().url().isBlank();
      default ->
          StoreType.of(artifact.json()).isEmpty()
              || !(StoreType.keyOf(artifact.json()) + artifact.subPath()).isBlank();
    };
  }

  /** Go writes unset options as false, empty text or an object of empty objects. */
  private static boolean asksFor(JsonNode option) {
    return option.isContainer()
        ? option.valueStream().anyMatch(ArtifactSupport::asksFor)
        : !List.of("", "false", "0").contains(option.asString(""));
  }
}
