package dev.plumbline.generator.read.type;

import dev.plumbline.generator.read.constraint.Placeholder;
import dev.plumbline.generator.read.declared.AnnotationUses;
import dev.plumbline.generator.read.declared.TypeUse;
import dev.plumbline.generator.read.scalar.JdkScalars;
import dev.plumbline.schema.cel.Cardinality;
import dev.plumbline.schema.cel.CelText;
import dev.plumbline.schema.finding.Origin;
import dev.plumbline.schema.graph.Constraint;
import dev.plumbline.schema.graph.Schema;
import dev.plumbline.schema.graph.Shape;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Limits the keys of a map. A CRD has no keyword for that: an enum gives fields, the rest CEL. */
final class MapKeys {
  /** On a map of any size, a longer pattern is over the server's budget for one rule. */
  private static final int LONGEST_PATTERN = 60;

  private static final int DEEPEST_ITEMS = 8;

  private final Context context;
  private final Deserializers deserializers;

  MapKeys(Context context, Deserializers deserializers) {
    this.context = context;
    this.deserializers = deserializers;
  }

  Schema map(
      TypeUse key, AnnotationUses onMap, Schema value, InheritedSettings inherited, Origin origin) {
    Schema map = Schema.of(new Shape.MapOf(value));
    if (deserializers.custom(onMap, "keyUsing").isPresent()) {
      return unchecked(map, origin, "they have a custom deserializer");
    }
    if (key.raw().isEnum()) {
      Optional<List<String>> names = context.enums().keys(key.raw());
      // A rule may count or go through the entries, which it cannot do with fields.
      if (names.isEmpty() || inherited.readByCel()) {
        return unchecked(
            map,
            origin,
            names.isEmpty()
                ? "the enum takes more spellings than can be listed"
                : "a rule reads it");
      }
      Map<String, Schema> fields = new LinkedHashMap<>();
      names.get().forEach(name -> fields.put(name, value));
      return Schema.of(new Shape.Struct(fields, false));
    }

    Schema plain = key.raw() == Object.class ? Schema.of(Shape.STRING) : JdkScalars.of(key.raw());
    if (plain == null) {
      return unchecked(map, origin, "only " + key.raw().getSimpleName() + " knows their syntax");
    }
    Schema limits =
        context.constraints().apply(key.annotations(), plain.withOrigin(origin), Placeholder.NONE);
    if (limits.shape().equals(Shape.STRING) && limits.constraints().isEmpty()) {
      // The same values as a map of anything, but a rule can ask whether this one is set.
      boolean free = value.shape().equals(Shape.ANY) && value.constraints().isEmpty();
      return free ? Schema.of(Shape.FREE_OBJECT) : map;
    }
    String test = test(limits);
    if (test == null
        || inherited.is(InheritedSettings.Flag.REPEATED)
        || !Cardinality.isVisible(withItemsResolved(value, DEEPEST_ITEMS))) {
      return unchecked(
          map, origin, "the server cannot be relied on to take the CEL rule for it here");
    }
    return map.with(
        Constraint.Rule.of(
            "self.all(k, " + test + ")",
            "each key k must be a " + key.raw().getSimpleName() + " for which " + test));
  }

  /** Whether rules can see a value depends on its items, but not on the fields of an object. */
  private Schema withItemsResolved(Schema use, int depth) {
    Schema schema = context.table().resolve(use);
    if (schema.shape() instanceof Shape.Struct || depth == 0) {
      return Schema.of(Shape.FREE_OBJECT);
    }
    return schema.mapInside(item -> withItemsResolved(item, depth - 1));
  }

  /** A CEL condition on the key {@code k}; null if there is none that is cheap enough. */
  private static @Nullable String test(Schema key) {
    if (key.shape().equals(Shape.BOOLEAN)) {
      return "k in ['true', 'false']";
    }
    // A key that is no number makes the conversion, and so the rule, fail.
    String number = key.shape().equals(Shape.INTEGER) ? "int(k)" : "double(k)";
    List<String> tests = new ArrayList<>();
    for (Constraint constraint : key.constraints()) {
      String test = test(constraint, number);
      if (test == null) {
        return null;
      }
      if (!test.isEmpty()) {
        tests.add(test);
      }
    }
    if (tests.isEmpty()) {
      return key.shape().equals(Shape.STRING) ? null : number + " == " + number;
    }
    return String.join(" && ", tests);
  }

  private static @Nullable String test(Constraint constraint, String number) {
    return switch (constraint.variant()) {
      case MINIMUM -> {
        Constraint.Minimum min = (Constraint.Minimum) constraint;
        yield number + (min.exclusive() ? " > " : " >= ") + min.limit();
      }
      case MAXIMUM -> {
        Constraint.Maximum max = (Constraint.Maximum) constraint;
        yield number + (max.exclusive() ? " < " : " <= ") + max.limit();
      }
      case MIN_SIZE -> "size(k) >= " + ((Constraint.MinSize) constraint).limit();
      case MAX_SIZE -> "size(k) <= " + ((Constraint.MaxSize) constraint).limit();
      case VALUES ->
          "k in "
              + CelText.list(
                  ((Constraint.Values) constraint)
                      .allowed().stream().map(JsonNode::asString).toList());
      case MATCHES -> {
        String regex = ((Constraint.Matches) constraint).regex();
        yield regex.length() > LONGEST_PATTERN ? null : "k.matches(" + CelText.string(regex) + ")";
      }
      case FORMAT ->
          ((Constraint.Format) constraint).name().equals("date")
              ? "timestamp(k + 'T00:00:00Z').getHours() == 0"
              : "";
      // These only restate a limit for whole numbers, which CEL does not misjudge.
      case ALL_OF -> "";
      case REQUIRED, MULTIPLE_OF, LIST_TYPE, MAP_TYPE, EMBEDDED_RESOURCE, RULE, FIELD_CHOICE ->
          null;
      case WHEN, ON_FIELDS, ON_ITEMS, ON_VALUES, ANY_OF, ONE_OF, NOT -> null;
    };
  }

  private Schema unchecked(Schema map, Origin origin, String reason) {
    context
        .faults()
        .warning(
            origin,
            "model.unenforced",
            "the keys of this map are not checked, as "
                + reason
                + "; use String or enum keys, and a @ValidationRule with @Size if need be");
    return map;
  }
}
