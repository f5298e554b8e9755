package dev.plumbline.runtime;

import com.google.common.collect.Maps;
import dev.plumbline.runtime.kube.ApiJson;
import dev.plumbline.schema.finding.Finding;
import dev.plumbline.schema.finding.Location;
import dev.plumbline.schema.graph.Constraint;
import dev.plumbline.schema.graph.Kind;
import dev.plumbline.schema.graph.Schema;
import dev.plumbline.schema.graph.TypeGraph;
import dev.plumbline.schema.graph.Version;
import dev.plumbline.schema.validate.Options;
import dev.plumbline.schema.validate.Validator;
import dev.plumbline.schema.validate.Verdict;
import dev.plumbline.schema.yaml.Document;
import java.util.List;
import tools.jackson.core.StreamWriteConstraints;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Validates objects that the API server has already stored. */
final class StoredObjects {
  /** A field that a newer release has written is no fault. */
  private static final Options OPTIONS =
      Options.DEFAULT.lenient().withStatus(Options.Status.CHECKED);

  private final Validator validator;

  StoredObjects(TypeGraph graph) {
    validator =
        new Validator(
            new TypeGraph(
                graph.kinds().stream().map(StoredObjects::asStored).toList(),
                Maps.transformValues(graph.types(), StoredObjects::withoutRulesForWrites)));
  }

  /** Whether the tree is an object from the server, of one of the graph's kinds. */
  boolean covers(JsonNode object) {
    JsonNode metadata = object.path("metadata");
    return !metadata.path("resourceVersion").stringValue("").isEmpty()
        && !metadata.path("name").stringValue("").isEmpty()
        && validator.knows(Document.of(object));
  }

  /**
   * The object with its defaults and without unknown fields.
   *
   * @throws MalformedObjectException if it has an error
   */
  JsonNode wellFormed(JsonNode object) {
    if (isUnconverted(object)) {
      throw new MalformedObjectException(object, List.of(Unconverted.faultOf(object)));
    }
    Verdict verdict = validate(object);
    if (!verdict.isValid()) {
      throw new MalformedObjectException(object, verdict.errors());
    }
    return verdict.object();
  }

  Verdict validate(JsonNode object) {
    if (isDeeperThan(StreamWriteConstraints.DEFAULT_MAX_DEPTH, object)) {
      throw tooDeep(object);
    }
    return validator.validate(object, OPTIONS);
  }

  /** Whether it stands for an object of another version, and was not given content since. */
  boolean isUnconverted(JsonNode object) {
    return Unconverted.isMarked(object) && spec(object).equals(spec(head(object)));
  }

  static MalformedObjectException tooDeep(JsonNode object) {
    String message =
        "it is nested more than " + StreamWriteConstraints.DEFAULT_MAX_DEPTH + " levels deep";
    return new MalformedObjectException(
        object, List.of(Finding.error("runtime.too-deep", Location.NONE, "", message)));
  }

  /** A copy of {@code apiVersion}, {@code kind} and {@code metadata}. */
  static ObjectNode head(JsonNode object) {
    return shallowCopy(object).retain(Version.SERVER_FIELDS).deepCopy();
  }

  static ObjectNode shallowCopy(JsonNode object) {
    return ApiJson.MAPPER.createObjectNode().setAll(object.asObject());
  }

  /** With defaults, because the server adds them even to an object that has no content. */
  private JsonNode spec(JsonNode object) {
    return shallowCopy(validate(object).object()).without(List.of("metadata", "status"));
  }

  private static boolean isDeeperThan(int levels, JsonNode value) {
    if (value.isContainer() && levels == 0) {
      return true;
    }
    for (JsonNode child : value) {
      if (isDeeperThan(levels - 1, child)) {
        return true;
      }
    }
    return false;
  }

  /** A version that is no longer served may still be in etcd. */
  private static Kind asStored(Kind kind) {
    return kind.withVersions(
        kind.versions().stream()
            .map(each -> each.withServed(true).withSchema(withoutRulesForWrites(each.schema())))
            .toList());
  }

  /** A rule with an optional {@code oldSelf} would take a stored object for a new one. */
  private static Schema withoutRulesForWrites(Schema schema) {
    return schema
        .withConstraints(
            schema.constraints().stream()
                .filter(each -> !(each instanceof Constraint.Rule rule && rule.optionalOldSelf()))
                .toList())
        .mapInside(StoredObjects::withoutRulesForWrites);
  }
}
