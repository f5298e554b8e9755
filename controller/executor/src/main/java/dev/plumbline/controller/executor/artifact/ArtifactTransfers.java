package dev.plumbline.controller.executor.artifact;

import dev.plumbline.controller.api.StoreType;
import dev.plumbline.controller.executor.archive.Tree;
import dev.plumbline.controller.executor.azure.AzureContainer;
import dev.plumbline.controller.executor.gcs.GcsBucket;
import dev.plumbline.controller.executor.s3.S3Bucket;
import dev.plumbline.controller.executor.store.Bucket;
import dev.plumbline.controller.executor.store.Content;
import dev.plumbline.controller.executor.store.MissingArtifact;
import dev.plumbline.controller.executor.web.Download;
import dev.plumbline.controller.executor.web.Secrets;
import dev.plumbline.controller.executor.web.WebClient;
import dev.plumbline.controller.view.ArtifactView;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;

/**
 * What can be done with an artifact whose location is complete.
 *
 * @param redirects says where a web server may redirect to
 */
public record ArtifactTransfers(
    Secrets secrets, Map<String, String> environment, Predicate<URI> redirects) {
  public ArtifactTransfers(Secrets secrets, Map<String, String> environment) {
    this(secrets, environment, anywhere -> true);
  }

  public ArtifactTransfers(Secrets secrets) {
    this(secrets, System.getenv());
  }

  /** Places an input, and says whether it did: an optional one may not exist. */
  public boolean load(JsonNode input, Path target) throws IOException {
    ArtifactView artifact = ArtifactView.of(input);
    try {
      place(artifact, target);
    } catch (MissingArtifact e) {
      if (artifact.optional()) {
        return false;
      }
      throw e;
    }
    // Last, since the scratch folder may lie inside the target and a mode may forbid its removal.
    if (artifact.hasMode()) {
      InputStaging.setMode(target, (int) artifact.mode().orElseThrow(), artifact.recurseMode());
    }
    return true;
  }

  /**
   * Stores an output, whole or not at all.
   *
   * @param name of the file or folder, which is the top-level entry of its archive
   * @param scratch a folder for temporary files
   * @return the key of a file whose own key named only its folder
   */
  public Optional<String> save(JsonNode output, Tree tree, String name, Path scratch)
      throws IOException {
    if (StoreType.of(output).isPresent()) {
      return store(output).save(tree, name, scratch);
    }
    web(output).save(tree, name, scratch);
    return Optional.empty();
  }

  /** The bytes as they are stored; empty if there is no such object, as for a folder. */
  public Optional<InputStream> open(JsonNode artifact) throws IOException {
    try {
      return StoreType.of(artifact).isPresent()
          ? store(artifact).open()
          : Optional.of(web(artifact).open());
    } catch (MissingArtifact e) {
      return Optional.empty();
    }
  }

  /** Stores bytes as they are, whole or not at all. */
  public void put(JsonNode artifact, Content content, Path scratch) throws IOException {
    if (StoreType.of(artifact).isPresent()) {
      store(artifact).put(content, scratch);
    } else {
      web(artifact).put(content, scratch);
    }
  }

  /** The keys under an artifact's key. */
  public List<String> list(JsonNode artifact) throws IOException {
    return store(artifact).list();
  }

  public void delete(JsonNode artifact) throws IOException {
    store(artifact).delete();
  }

  /** A download that is cut short starts again, since it was being unpacked as it came. */
  private void place(ArtifactView artifact, Path target) throws IOException {
    for (int attempt = 1; ; attempt++) {
      try (InputStaging staging = new InputStaging(target)) {
        staging.accept(fetch(artifact, staging.scratch()));
        return;
      } catch (IOException e) {
        if (attempt == WebClient.ATTEMPTS || !Download.broke(e)) {
          throw e;
        }
        System.err.println(e.getMessage() + "; starting again");
      }
    }
  }

  private Path fetch(ArtifactView artifact, Path scratch) throws IOException {
    if (artifact.hasGit()) {
      return new GitCheckout(artifact.git(), secrets).fetch(scratch);
    }
    return StoreType.of(artifact.json()).isPresent()
        ? store(artifact.json()).fetch(scratch)
        : web(artifact.json()).fetch(scratch);
  }

  private HttpStore web(JsonNode located) throws IOException {
    return new HttpStore(ArtifactView.of(located), secrets, redirects);
  }

  private BucketStore store(JsonNode located) throws IOException {
    ArtifactView artifact = ArtifactView.of(located);
    Bucket bucket =
        switch (StoreType.of(located).orElseThrow()) {
          case S3 -> S3Bucket.of(artifact.s3(), secrets);
          case OSS -> S3Bucket.of(artifact.oss(), secrets);
          case GCS -> new GcsBucket(artifact.gcs(), secrets, environment);
          case AZURE -> new AzureContainer(artifact.azure(), secrets);
        };
    String key = StoreType.keyOf(located).replaceFirst("^/+", "");
    return new BucketStore(bucket, key, new Archiving(artifact.archive()));
  }
}
