package dev.plumbline.controller.api;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Moves the nodes of a large Workflow between {@code nodes} and {@code compressedNodes}. */
public final class CompressedNodes {
  /** The size of a Workflow's JSON above which its nodes are packed. */
  public static final int MAX_OBJECT_BYTES = 1 << 20;

  private static final int MAX_EXPANDED_BYTES = 64 << 20;
  private static final String PLAIN = "nodes";
  private static final String PACKED = "compressedNodes";

  private CompressedNodes() {}

  /**
   * Puts packed nodes back under {@code status.nodes}, in place.
   *
   * @throws IllegalArgumentException if they are not a packed map
   */
  public static void expand(JsonNode workflow) {
    if (workflow.path("status") instanceof ObjectNode status
        && !status.path(PACKED).asString("").isEmpty()) {
      status.set(PLAIN, unpack(status.path(PACKED).asString()));
      status.remove(PACKED);
    }
  }

  /** Packs the nodes in place if the Workflow is too large, and says whether it now fits. */
  public static boolean pack(JsonNode workflow) {
    if (fits(workflow)) {
      return true;
    }
    if (workflow.path("status") instanceof ObjectNode status && status.has(PLAIN)) {
      status.put(PACKED, packed(status.remove(PLAIN)));
    }
    return fits(workflow);
  }

  private static boolean fits(JsonNode workflow) {
    return ArgoJson.mapper().writeValueAsBytes(workflow).length <= MAX_OBJECT_BYTES;
  }

  private static String packed(JsonNode nodes) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(bytes)) {
      out.write(ArgoJson.mapper().writeValueAsBytes(nodes));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Base64.getEncoder().encodeToString(bytes.toByteArray());
  }

  private static JsonNode unpack(String text) {
    try (InputStream in =
        new GZIPInputStream(new ByteArrayInputStream(Base64.getDecoder().decode(text)))) {
      byte[] json = in.readNBytes(MAX_EXPANDED_BYTES);
      if (in.read() >= 0) {
        throw new IOException("it expands to more than " + (MAX_EXPANDED_BYTES >> 20) + " MiB");
      }
      if (ArgoJson.mapper().readTree(json) instanceof ObjectNode nodes) {
        return nodes;
      }
      throw new IOException("it holds no map of nodes");
    } catch (IOException | IllegalArgumentException | JacksonException e) {
      throw new IllegalArgumentException(
          "status.compressedNodes cannot be expanded: " + e.getMessage(), e);
    }
  }
}
