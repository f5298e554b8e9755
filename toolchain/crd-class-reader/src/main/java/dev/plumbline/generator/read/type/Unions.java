package dev.plumbline.generator.read.type;

import dev.plumbline.generator.read.constraint.Conditions;
import dev.plumbline.generator.read.declared.AnnotationPackages;
import dev.plumbline.generator.read.declared.AnnotationUse;
import dev.plumbline.generator.read.declared.AnnotationUses;
import dev.plumbline.generator.read.declared.Classes;
import dev.plumbline.generator.read.declared.TypeUse;
import dev.plumbline.generator.read.type.Subtypes.Subtype;
import dev.plumbline.generator.read.union.Merged;
import dev.plumbline.generator.read.union.Merged.Branch;
import dev.plumbline.generator.read.union.Requirements;
import dev.plumbline.schema.cel.CelNames;
import dev.plumbline.schema.finding.Origin;
import dev.plumbline.schema.graph.Constraint;
import dev.plumbline.schema.graph.Constraint.Measure;
import dev.plumbline.schema.graph.Schema;
import dev.plumbline.schema.graph.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Reads a class with {@code @JsonTypeInfo} as one object that holds any of its subtypes. */
final class Unions {
  private static final String INFO = AnnotationPackages.JACKSON + "JsonTypeInfo";

  private final Context context;
  private final ClassSchemas definitions;

  Unions(Context context, ClassSchemas definitions) {
    this.context = context;
    this.definitions = definitions;
  }

  static boolean isUnion(AnnotationUses annotations) {
    return annotations.first(INFO).filter(info -> !info.constant("use").equals("NONE")).isPresent();
  }

  static boolean isWrappedInList(AnnotationUses annotations) {
    return isUnion(annotations)
        && annotations.first(INFO).orElseThrow().constant("include").equals("WRAPPER_ARRAY");
  }

  /** Those annotations of a field that decide which subtypes it takes. */
  static AnnotationUses annotationsOfUse(AnnotationUses annotations) {
    return new AnnotationUses(annotations.all(INFO))
        .and(new AnnotationUses(annotations.all(AnnotationPackages.JACKSON + "JsonSubTypes")));
  }

  Schema read(
      TypeUse base, AnnotationUses annotations, InheritedSettings inherited, Origin origin) {
    AnnotationUse info = annotations.first(INFO).orElseThrow();
    List<Subtype> subtypes = Subtypes.of(base, annotations, info, context);
    if (subtypes.isEmpty() || hasOwnResolver(info, annotations)) {
      return opaque(inherited, origin);
    }
    if (info.constant("use").equals("DEDUCTION")) {
      return deduced(subtypes, inherited);
    }
    Discriminator discriminator = Discriminator.of(info, subtypes);
    return switch (info.constant("include")) {
      case "WRAPPER_OBJECT" -> wrappedInObject(subtypes, inherited);
      case "WRAPPER_ARRAY" -> wrappedInList(origin);
      default -> tagged(discriminator, inherited, origin);
    };
  }

  /** Whether the id of this field's subtype is in a field beside it. */
  boolean isExternal(TypeUse type) {
    if (Containers.isContainer(type.raw())
        || (Classes.isJdk(type.raw()) && type.raw() != Object.class)) {
      return false;
    }
    AnnotationUses annotations = context.annotationsOfUseAndClass(type);
    return isUnion(annotations)
        && annotations.first(INFO).orElseThrow().constant("include").equals("EXTERNAL_PROPERTY");
  }

  /** The field beside this one that holds the id of its subtype. */
  String externalId(TypeUse type) {
    AnnotationUses annotations = context.annotationsOfUseAndClass(type);
    return Discriminator.of(annotations.first(INFO).orElseThrow(), List.of()).field();
  }

  /** Gives the schema of the field, and adds the id and its rules to the holder. */
  Schema external(StructBuilder holder, Member member, TypeUse type, InheritedSettings above) {
    AnnotationUses annotations = context.annotationsOfUseAndClass(type);
    InheritedSettings inherited = above.under(type.annotations());
    AnnotationUse info = annotations.first(INFO).orElseThrow();
    List<Subtype> subtypes = Subtypes.of(type, annotations, info, context);
    Discriminator id = Discriminator.of(info, subtypes);

    if (subtypes.isEmpty() || hasOwnResolver(info, annotations)) {
      holder.byName.putIfAbsent(id.field(), Schema.of(Shape.STRING));
      return opaque(inherited, member.origin()).withOrigin(member.origin());
    }
    Merged merged =
        context
            .merger()
            .merge(
                subtypes.stream()
                    .map(each -> definitions.useExactly(each.type(), inherited))
                    .toList());
    holder.byName.putIfAbsent(id.field(), Schema.of(Shape.STRING));
    holder.constraints.add(Conditions.onField(id.field(), id.schema().constraints()));
    holder.constraints.add(needs(id.field(), member.name()));
    if (id.isRequired()) {
      holder.constraints.add(needs(member.name(), id.field()));
    }
    for (int index = 0; index < subtypes.size(); index++) {
      List<Constraint> narrowing = merged.branches().get(index).all();
      if (!narrowing.isEmpty()) {
        holder.constraints.add(
            new Constraint.When(
                id.selects(subtypes.get(index)),
                List.of(Conditions.onField(member.name(), narrowing)),
                member.name() + " does not suit " + id.describe(subtypes.get(index))));
      }
    }
    Schema field = merged.schema().withOrigin(member.origin());
    return context.constraints().apply(type.annotations(), field, inherited.placeholder());
  }

  private static Constraint needs(String set, String needed) {
    return new Constraint.When(
        List.of(Conditions.isSet(set)),
        List.of(Conditions.isSet(needed)),
        set + " needs " + needed);
  }

  private Schema tagged(Discriminator id, InheritedSettings inherited, Origin origin) {
    List<Schema> objects = objects(id.subtypes(), inherited);
    List<Constraint> rules = new ArrayList<>();
    List<Schema> options = new ArrayList<>();
    for (int index = 0; index < objects.size(); index++) {
      Schema object = objects.get(index);
      List<Constraint> own = new ArrayList<>(object.constraints());
      for (Constraint.Rule rule : object.constraints(Constraint.Rule.class)) {
        if (CelNames.escape(id.field()).isPresent()
            && !objects.stream().allMatch(each -> each.constraints().contains(rule))) {
          own.remove(rule);
          rules.add(id.guard(rule, id.subtypes().get(index)));
        }
      }
      options.add(withDiscriminator(object.withConstraints(own), id));
    }
    Merged merged = context.merger().mergeObjects(options);
    Schema schema = withClassDescription(merged.schema(), origin);
    for (int index = 0; index < options.size(); index++) {
      Subtype subtype = id.subtypes().get(index);
      Branch branch = merged.branches().get(index);
      if (!branch.constraints().isEmpty()) {
        schema = schema.with(new Constraint.When(id.selects(subtype), branch.constraints(), null));
      }
      if (!branch.otherFields().isEmpty()) {
        String message =
            id.describe(subtype) + " does not take " + String.join(" or ", branch.otherFields());
        schema =
            schema.with(new Constraint.When(id.selects(subtype), branch.exclusions(), message));
      }
    }
    for (Constraint rule : rules) {
      schema = schema.with(rule);
    }
    return schema;
  }

  /** A subtype may declare the field as well; the ids then take the place of its type. */
  private static Schema withDiscriminator(Schema object, Discriminator id) {
    Shape.Struct struct = (Shape.Struct) object.shape();
    Map<String, Schema> fields = new TreeMap<>(struct.fields());
    fields.merge(
        id.field(),
        id.schema(),
        (own, ids) -> new Schema(ids.shape(), ids.constraints(), own.traits(), own.origin()));
    Schema tagged =
        Requirements.without(object, List.of(id.field()))
            .withShape(new Shape.Struct(fields, struct.keepsUnknown()));
    return id.isRequired() ? tagged.with(Conditions.isSet(id.field())) : tagged;
  }

  /** Jackson takes the one subtype that has all the fields that are set. */
  private Schema deduced(List<Subtype> subtypes, InheritedSettings inherited) {
    List<Schema> objects = objects(subtypes, inherited);
    Merged merged = context.merger().mergeObjects(objects);
    Schema schema = withClassDescription(merged.anyBranch(), Origin.NONE);
    if (subtypes.stream().anyMatch(Subtype::isDefault) || subtypes.size() == 1) {
      return schema;
    }
    Constraint distinct =
        new Constraint.OneOf(merged.branches().stream().map(Branch::exclusions).toList());
    boolean emptyIsOne =
        objects.stream().anyMatch(each -> ((Shape.Struct) each.shape()).fields().isEmpty());
    return schema.with(
        new Constraint.When(
            emptyIsOne ? List.of(new Constraint.MinSize(Measure.PROPERTIES, 1)) : List.of(),
            List.of(distinct),
            "the fields must be those of exactly one of "
                + String.join(
                    ", ",
                    subtypes.stream().map(each -> each.type().raw().getSimpleName()).toList())));
  }

  private Schema wrappedInObject(List<Subtype> subtypes, InheritedSettings inherited) {
    StructBuilder wrapper = new StructBuilder();
    for (Subtype subtype : subtypes) {
      for (String id : subtype.ids()) {
        wrapper.byName.put(id, definitions.useExactly(subtype.type(), inherited));
      }
    }
    wrapper.constraints.add(
        Constraint.FieldChoice.of(
            Constraint.Count.EXACTLY_ONE, List.copyOf(wrapper.byName.keySet())));
    return wrapper.toSchema();
  }

  private Schema wrappedInList(Origin origin) {
    context
        .faults()
        .warning(
            origin,
            "model.unenforced",
            "a CRD cannot type the places of a list, so the id and the value are not checked; use"
                + " As.PROPERTY or As.WRAPPER_OBJECT");
    return Schema.of(
        new Shape.ListOf(Schema.of(Shape.ANY)),
        new Constraint.MinSize(Measure.ITEMS, 2),
        new Constraint.MaxSize(Measure.ITEMS, 2));
  }

  private List<Schema> objects(List<Subtype> subtypes, InheritedSettings inherited) {
    return subtypes.stream()
        .map(subtype -> context.table().resolve(definitions.exactly(subtype.type(), inherited)))
        .map(each -> each.shape() instanceof Shape.Struct ? each : Schema.of(Shape.FREE_OBJECT))
        .toList();
  }

  /** The description of the first subtype is not that of the union. */
  private static Schema withClassDescription(Schema merged, Origin origin) {
    return new Schema(merged.shape(), merged.constraints(), List.of(), origin);
  }

  private static boolean hasOwnResolver(AnnotationUse info, AnnotationUses annotations) {
    return info.constant("use").equals("CUSTOM")
        || annotations.list().stream()
            .anyMatch(annotation -> annotation.simpleName().matches("JsonType(Id)?Resolver"));
  }

  private Schema opaque(InheritedSettings inherited, Origin origin) {
    if (!inherited.is(InheritedSettings.Flag.OPEN)) {
      context
          .faults()
          .warning(
              origin,
              "model.opaque",
              "the subtypes cannot be seen, so any object is taken; list them in @JsonSubTypes, or"
                  + " accept that with @PreserveUnknownFields");
    }
    return Schema.of(Shape.FREE_OBJECT);
  }
}
