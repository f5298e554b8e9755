package dev.plumbline.generator.read.type;

import dev.plumbline.generator.read.declared.AnnotationPackages;
import dev.plumbline.generator.read.declared.AnnotationUses;
import dev.plumbline.generator.read.declared.Classes;
import dev.plumbline.schema.finding.Origin;
import dev.plumbline.schema.graph.Schema;
import dev.plumbline.schema.graph.Trait;
import dev.plumbline.schema.graph.TypeGraph;
import dev.plumbline.schema.validate.Validator;
import dev.plumbline.schema.yaml.YamlReader;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** Defaults as fabric8's plugin reads them, and those that the server would refuse. */
final class DefaultValues {
  private static final String DEFAULT = AnnotationPackages.FABRIC8 + "Default";
  private static final String PROPERTY = AnnotationPackages.JACKSON + "JsonProperty";

  private final Context context;
  private final Validator validator;

  private DefaultValues(TypeGraph graph, Context context) {
    this.context = context;
    this.validator = new Validator(graph);
  }

  /**
   * fabric8's plugin reads the text into the field's class and writes that out again, so that
   * {@code {}} gains the initial values of the class.
   */
  static Schema asFabric8(
      Schema field, Member member, AnnotationUses annotations, Context context) {
    if (!field.has(Trait.Default.class)) {
      return field;
    }
    Optional<String> text =
        annotations
            .first(DEFAULT)
            .map(annotation -> annotation.text("value"))
            .or(() -> annotations.first(PROPERTY).map(note -> note.text("defaultValue")));
    try {
      JsonNode value = rewritten(text.orElse(""), member);
      return value.isNull()
          ? field.without(Trait.Default.class)
          : field.with(new Trait.Default(value));
    } catch (ReflectiveOperationException unread) {
      return annotations.has(DEFAULT)
          ? field
          : leftOut(field, "it is no value of the field's class", context);
    }
  }

  private static JsonNode rewritten(String text, Member member)
      throws ReflectiveOperationException {
    Class<?> serialization =
        Class.forName(Classes.SERIALIZATION, true, member.declarer().getClassLoader());
    Object instance = serialization.getConstructor().newInstance();
    Object value =
        serialization
            .getMethod("unmarshal", String.class, Class.class)
            .invoke(instance, text, member.value().type().raw());
    return YamlReader.parse(
        (String) serialization.getMethod("asJson", Object.class).invoke(instance, value));
  }

  /**
   * Leaves out each default that breaks its own schema, unless it is a {@code @Default} that the
   * server would refuse from fabric8's plugin too; that one stays, to fail the check of the CRD.
   */
  static TypeGraph withoutRefused(TypeGraph graph, Context context) {
    if (!context.beans().anyMemberHas(DEFAULT) && !context.beans().anyMemberHas(PROPERTY)) {
      return graph;
    }
    return graph.mapSchemas(new DefaultValues(graph, context)::checked);
  }

  /** Why the server would refuse the default of this schema. */
  static Optional<String> fault(Schema schema, Validator validator) {
    return schema
        .trait(Trait.Default.class)
        .filter(fallback -> !fallback.value().isNull())
        .flatMap(
            fallback ->
                validator.validateDefault(schema, fallback.value()).errors().stream().findFirst())
        .map(error -> (error.path().isEmpty() ? "" : error.path() + ": ") + error.message());
  }

  private Schema checked(Schema schema) {
    Schema done = schema.mapInside(this::checked);
    Optional<String> fault = fault(done, validator);
    if (fault.isEmpty()) {
      return done;
    }
    Origin origin = done.origin();
    Optional<Trait.Default> before = context.declaredReading().soundDefault(origin);
    if (before.isPresent() && fault(done.with(before.get()), validator).isEmpty()) {
      return done.with(before.get());
    }
    boolean failedBefore =
        context.beans().annotationsAt(origin).has(DEFAULT)
            && before.isEmpty()
            && context.declaredReading().hasDefault(origin);
    return failedBefore ? done : leftOut(done, fault.get(), context);
  }

  private static Schema leftOut(Schema field, String reason, Context context) {
    context
        .faults()
        .warning(
            field.origin(),
            "model.annotation",
            "the default %s is left out: %s"
                .formatted(field.trait(Trait.Default.class).orElseThrow().value(), reason));
    return field.without(Trait.Default.class);
  }
}
