package dev.plumbline.generator.read.type;

import dev.plumbline.generator.read.declared.AnnotationPackages;
import dev.plumbline.generator.read.declared.AnnotationUses;
import dev.plumbline.generator.read.declared.Classes;
import dev.plumbline.generator.read.declared.TypeUse;
import dev.plumbline.generator.read.union.Requirements;
import dev.plumbline.schema.finding.Origin;
import dev.plumbline.schema.graph.Schema;
import dev.plumbline.schema.graph.Shape;
import dev.plumbline.schema.graph.Version;
import java.lang.annotation.AnnotationFormatError;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/** Defines the named type of a class: decides which form it has, and adds its own annotations. */
final class ClassSchemas {
  private final Context context;
  private final TypeUseReader uses;
  private final Containers containers;
  private final Deserializers deserializers;
  private final Unions unions;
  private final Structs structs;
  private final Creators creators;

  ClassSchemas(
      Context context, TypeUseReader uses, Containers containers, Deserializers deserializers) {
    this.context = context;
    this.uses = uses;
    this.containers = containers;
    this.deserializers = deserializers;
    this.unions = new Unions(context, this);
    this.structs = new Structs(context, uses, this, unions);
    this.creators = new Creators(context, uses, structs);
  }

  /** A reference to the type of a class, which may be a choice between its subtypes. */
  Schema use(TypeUse type, InheritedSettings inherited) {
    TypeUse key = type.unannotated().with(Unions.annotationsOfUse(type.annotations()));
    return named(key, inherited, true, () -> whole(key, inherited));
  }

  /** A reference to the type of the class itself, whatever subtypes it has. */
  Schema useExactly(TypeUse type, InheritedSettings inherited) {
    return Classes.isJdk(type.raw()) || Classes.isBuiltIn(type.raw())
        ? uses.read(type, inherited, Origin.NONE)
        : named(type, inherited, false, () -> exactly(type, inherited));
  }

  /** The definition behind {@link #use}, not a reference to it. */
  Schema whole(TypeUse type, InheritedSettings inherited) {
    AnnotationUses annotations = context.annotationsOfUseAndClass(type);
    if (context.declaredOnly() && Unions.isWrappedInList(annotations)) {
      return Schema.of(Shape.ANY);
    }
    if (context.declaredOnly()) {
      boolean hasSubtypes =
          Unions.isUnion(annotations)
              || annotations.has(AnnotationPackages.JACKSON + "JsonSubTypes");
      return exactly(type, hasSubtypes ? inherited.with(InheritedSettings.Flag.OPEN) : inherited);
    }
    if (type.raw().isEnum() || !Unions.isUnion(annotations)) {
      return exactly(type, inherited);
    }
    // Each subtype inherits the annotations of this class, so they are not applied here.
    Origin origin = context.sources().origin(type.raw());
    return guarded(origin, () -> unions.read(type, annotations, inherited, origin));
  }

  /** The definition behind {@link #useExactly}. */
  Schema exactly(TypeUse type, InheritedSettings inherited) {
    if (Classes.isBuiltIn(type.raw()) && !type.raw().isEnum()) {
      Schema struct = structs.read(type, inherited, Origin.NONE, false);
      Schema known =
          context.builtIns().type(type.raw(), Requirements.without(struct, inherited.optional()));
      return context.declaredOnly() ? known.withConstraints(List.of()) : known;
    }
    return annotated(type, inherited, own -> form(type.unannotated(), own));
  }

  Schema root(Class<?> raw) {
    TypeUse type = TypeUse.of(raw);
    Schema root =
        annotated(
            type,
            InheritedSettings.TOP,
            own -> structs.root(type, own, context.sources().origin(raw)));
    if (!(root.shape() instanceof Shape.Struct struct)) {
      return root.withShape(Shape.FREE_OBJECT);
    }
    Map<String, Schema> fields = new LinkedHashMap<>(struct.fields());
    fields.keySet().removeAll(Version.SERVER_FIELDS);
    return root.withShape(new Shape.Struct(fields, struct.keepsUnknown()));
  }

  private Schema named(
      TypeUse type, InheritedSettings inherited, boolean subtypes, Supplier<Schema> definition) {
    Class<?> raw = type.raw();
    boolean builtIn = Classes.isBuiltIn(raw);
    InheritedSettings relevant = raw.isEnum() ? InheritedSettings.TOP : inherited;
    if (builtIn) {
      relevant =
          relevant
              .without(InheritedSettings.Flag.IN_STATUS)
              .without(InheritedSettings.Flag.REPEATED);
    }
    return context
        .table()
        .use(
            List.of(type, relevant, subtypes),
            builtIn ? context.builtIns().name(raw) : Classes.nameOf(raw) + type.suffix(),
            relevant.labels(),
            Containers.isContainer(raw) ? Shape.ANY : Shape.FREE_OBJECT,
            definition);
  }

  private Schema annotated(
      TypeUse type, InheritedSettings above, Function<InheritedSettings, Schema> form) {
    Origin origin = context.sources().origin(type.raw());
    return guarded(
        origin,
        () -> {
          AnnotationUses annotations = context.beans().annotations(type.raw());
          InheritedSettings inherited =
              context.swaps().declare(annotations, above.under(annotations), origin);
          if (annotations.has("io.fabric8.crdv2.generator.v1.SchemaCustomizer")) {
            context
                .faults()
                .warning(
                    origin,
                    "model.unenforced",
                    "@SchemaCustomizer is not run; say what it does with annotations");
          }
          Schema plain = form.apply(inherited).withOrigin(origin);
          AnnotationUses applied =
              context.declaredOnly()
                  ? SeenAnnotations.ofClass(
                      type.raw(), annotations, plain.shape() instanceof Shape.Struct)
                  : annotations;
          Schema schema = context.constraints().apply(applied, plain, inherited.placeholder());
          return Requirements.without(schema, inherited.optional());
        });
  }

  private Schema form(TypeUse type, InheritedSettings inherited) {
    Class<?> raw = type.raw();
    Origin origin = context.sources().origin(raw);
    AnnotationUses annotations = context.beans().annotations(raw);
    if (raw.isEnum()) {
      return context.declaredOnly() ? context.enums().asWritten(raw) : context.enums().schema(raw);
    }
    if (annotations.has(AnnotationPackages.OURS + "Scalar")) {
      return Schema.of(TypeUseReader.ANY_SCALAR);
    }
    boolean custom = deserializers.custom(annotations, "using").isPresent();
    if (context.declaredOnly() || (custom && inherited.readByCel())) {
      return Containers.isContainer(raw)
          ? containers.read(type, inherited, origin)
          : creators.asWritten(
              type, custom ? inherited.with(InheritedSettings.Flag.OPEN) : inherited, origin);
    }
    if (deserializers.isCustom(annotations, "using", annotations, origin)) {
      return Schema.of(Shape.ANY);
    }
    TypeUse refined = deserializers.refineClass(type, annotations, origin);
    if (refined.raw() != raw) {
      return uses.read(refined, inherited, origin);
    }
    return Containers.isContainer(raw)
        ? containers.read(type, inherited, origin)
        : creators.read(type, inherited, origin);
  }

  /** Whatever Jackson or the model's own code throws is a fault of the class being read. */
  private Schema guarded(Origin origin, Supplier<Schema> reading) {
    try {
      return reading.get().withOrigin(origin);
    } catch (LinkageError | TypeNotPresentException | AnnotationFormatError e) {
      context.faults().unloadable(origin, e);
    } catch (RuntimeException e) {
      String reason = e.getMessage() == null ? e.toString() : e.getMessage().split("\n", 2)[0];
      context.faults().error(origin, "model.type", "Jackson cannot bind this class: " + reason);
    }
    return Schema.of(Shape.ANY).withOrigin(origin);
  }
}
