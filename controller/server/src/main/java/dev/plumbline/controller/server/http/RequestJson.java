package dev.plumbline.controller.server.http;

import dev.plumbline.controller.api.ArgoJson;
import dev.plumbline.controller.view.Trees;
import java.util.Collection;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.exc.MismatchedInputException;

/** Reads the JSON of a request's body, and says where it is malformed. */
final class RequestJson {
  /** A tree of short values takes many times the memory of its text. */
  private static final int MOST_TOKENS = 500_000;

  private RequestJson() {}

  static JsonNode parse(byte[] body) {
    try {
      requireFewTokens(body);
      JsonNode read = ArgoJson.mapper().readTree(body);
      return read.isMissingNode() ? Trees.object() : read;
    } catch (JacksonException e) {
      String place =
          e.getLocation() == null ? "" : " (" + e.getLocation().offsetDescription() + ")";
      throw ServerError.badRequest("the body is not JSON: " + e.getOriginalMessage() + place);
    }
  }

  static <T> T bind(JsonNode json, Class<T> type) {
    if (!json.isObject()) {
      throw ServerError.badRequest("the body must be a JSON object");
    }
    try {
      return ArgoJson.mapper()
          .readerFor(type)
          .without(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
          .readValue(json);
    } catch (JacksonException e) {
      String path =
          e.getPath().stream()
              .map(at -> at.getIndex() < 0 ? "." + at.getPropertyName() : "[" + at.getIndex() + "]")
              .collect(Collectors.joining())
              .replaceFirst("^\\.", "");
      Class<?> wanted = e instanceof MismatchedInputException wrong ? wrong.getTargetType() : null;
      throw ServerError.badRequest(path + ": must be " + describe(wanted));
    }
  }

  /** Refuses JSON of too many parts, before a tree is made of it. */
  private static void requireFewTokens(byte[] json) {
    if (json.length > MOST_TOKENS) {
      try (JsonParser parser = ArgoJson.mapper().createParser(json)) {
        for (int tokens = 0; parser.nextToken() != null; tokens++) {
          if (tokens == MOST_TOKENS) {
            throw new ServerError(
                GrpcCode.RESOURCE_EXHAUSTED,
                413,
                "the body has more than " + MOST_TOKENS + " names, values and brackets");
          }
        }
      }
    }
  }

  private static String describe(@Nullable Class<?> type) {
    if (type == null) {
      return "a valid value";
    } else if (type == String.class) {
      return "a string";
    } else if (type == boolean.class || type == Boolean.class) {
      return "true or false";
    } else if (type.isPrimitive() || Number.class.isAssignableFrom(type)) {
      return "a whole number";
    }
    return Collection.class.isAssignableFrom(type) ? "a list" : "an object";
  }
}
