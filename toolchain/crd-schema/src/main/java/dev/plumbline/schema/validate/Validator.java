package dev.plumbline.schema.validate;

import dev.plumbline.schema.finding.FieldPath;
import dev.plumbline.schema.graph.Schema;
import dev.plumbline.schema.graph.TypeGraph;
import dev.plumbline.schema.yaml.Document;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;

/**
 * Validates objects as the API server would, and reports every fault. It prepares each part of the
 * graph when a value first needs it, so keep one and share it between threads.
 *
 * <pre>{@code
 * Verdict verdict = new Validator(graph).validate(rawObject);
 * }</pre>
 */
public final class Validator {
  private final PreparedSchemas schemas;
  private final Kinds kinds;

  public Validator(TypeGraph graph) {
    this.schemas = new PreparedSchemas(graph);
    this.kinds = new Kinds(graph, schemas);
  }

  /** Whether the graph has this group and kind, in whichever version. */
  public boolean knows(Document document) {
    return kinds.knows(document.apiVersion(), document.kind());
  }

  /**
   * Whether a document is of a kind that it {@link #knows}, or would be but for a slip in its
   * apiVersion or kind.
   */
  public boolean recognizes(Document document) {
    return knows(document) || kinds.resembles(document.apiVersion(), document.kind());
  }

  public Verdict validate(JsonNode object) {
    return validate(Document.of(object), Options.DEFAULT);
  }

  public Verdict validate(JsonNode object, Options options) {
    return validate(Document.of(object), options);
  }

  public Verdict validate(Document document) {
    return validate(document, Options.DEFAULT);
  }

  /** Validates a whole resource. A kind or version that the graph does not serve is an error. */
  public Verdict validate(Document document, Options options) {
    Faults faults = new Faults(options.strict());
    ResourceChecks resource = kinds.find(document.root(), faults);
    JsonNode object =
        resource == null ? document.root() : resource.validate(document.root(), options, faults);
    return new Verdict(object, faults.findings(document));
  }

  /**
   * Validates a value that is not a resource against any schema whose references are in the graph.
   */
  public Verdict validateValue(Schema schema, Document value, Options options) {
    return validateValue(schemas.detached(schema), value, options);
  }

  /** Validates many values against one schema, whose rules it compiles only once. */
  public Function<JsonNode, Verdict> forValuesOf(Schema schema) {
    PreparedSchema node = schemas.detached(schema);
    return value -> validateValue(node, Document.of(value), Options.DEFAULT);
  }

  private static Verdict validateValue(PreparedSchema node, Document value, Options options) {
    Faults faults = new Faults(options.strict());
    JsonNode result =
        new Walk(faults, Walk.Mode.WRITE).value(node, value.root(), options.old(), FieldPath.ROOT);
    return new Verdict(result, faults.findings(value));
  }

  /** Validates the default of a schema, as the server does when a CRD is written. */
  public Verdict validateDefault(Schema schema, JsonNode value) {
    Faults faults = new Faults(true);
    PreparedSchema node = schemas.detached(schema);
    new Walk(faults, Walk.Mode.DEFAULT).value(node, value, value, FieldPath.ROOT);
    new Walk(faults, Walk.Mode.DEFAULT).value(node, value, null, FieldPath.ROOT);
    faults.dropSince(0, fault -> fault.id() == RuleId.DUPLICATE_ITEM);
    return new Verdict(value, faults.findings(Document.of(value)));
  }
}
