package dev.plumbline.maven.emit;

import dev.plumbline.schema.graph.Constraint;
import dev.plumbline.schema.graph.Schema;
import dev.plumbline.schema.graph.Shape;
import dev.plumbline.schema.graph.Trait;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The types that the API server puts around every custom resource. */
final class MetaTypes {
  private static final String META = "io.k8s.apimachinery.pkg.apis.meta.v1.";
  static final String OBJECT_META = META + "ObjectMeta";
  static final String LIST_META = META + "ListMeta";
  static final String STATUS = META + "Status";
  static final String DELETE_OPTIONS = META + "DeleteOptions";
  static final String PATCH = META + "Patch";
  static final String SCALE = "io.k8s.api.autoscaling.v1.Scale";

  private static final String LABEL = "[a-z0-9]([-a-z0-9]*[a-z0-9])?";
  private static final Schema TEXT = Schema.of(Shape.STRING);
  private static final Schema FLAG = Schema.of(Shape.BOOLEAN);
  private static final Schema INT32 = Schema.of(Shape.INTEGER, new Constraint.Format("int32"));
  private static final Schema INT64 = Schema.of(Shape.INTEGER, new Constraint.Format("int64"));
  private static final Schema TIME = Schema.of(Shape.STRING, new Constraint.Format("date-time"));

  private MetaTypes() {}

  /** What the paths of an OpenAPI document refer to. */
  static Map<String, Schema> forPaths() {
    Schema cause = new Fields().plain(TEXT, "reason", "message", "field").done();
    Schema details =
        new Fields()
            .plain(TEXT, "name", "group", "kind", "uid")
            .plain(list(cause), "causes")
            .plain(INT32, "retryAfterSeconds")
            .done();
    return Map.of(
        OBJECT_META, objectMeta(),
        LIST_META,
            new Fields()
                .plain(TEXT, "resourceVersion", "continue", "selfLink")
                .plain(INT64, "remainingItemCount")
                .done("The version of a list, and where its next page starts."),
        STATUS,
            new Fields()
                .plain(TEXT, "apiVersion", "kind", "status", "message", "reason")
                .plain(INT32, "code")
                .plain(ref(LIST_META), "metadata")
                .plain(details, "details")
                .done("The outcome of a request that returns no resource."),
        DELETE_OPTIONS,
            new Fields()
                .plain(TEXT, "apiVersion", "kind", "propagationPolicy")
                .plain(INT64, "gracePeriodSeconds")
                .plain(list(TEXT), "dryRun")
                .plain(new Fields().plain(TEXT, "uid", "resourceVersion").done(), "preconditions")
                .done("How to delete."),
        PATCH,
            Schema.of(Shape.FREE_OBJECT)
                .with(new Trait.Description("A patch, in the format of its content type.")),
        SCALE,
            new Fields()
                .plain(TEXT, "apiVersion", "kind")
                .plain(ref(OBJECT_META), "metadata")
                .plain(new Fields().plain(INT32, "replicas").done(), "spec")
                .plain(
                    new Fields().plain(INT32, "replicas").plain(TEXT, "selector").done(), "status")
                .done("The wanted and the present number of replicas."));
  }

  /** Metadata with the limits that the server puts on that of a resource. */
  static Schema objectMeta() {
    String subdomain = LABEL + "(\\." + LABEL + ")*";
    Schema owner =
        new Fields()
            .plain(TEXT, "apiVersion", "kind", "name", "uid")
            .plain(FLAG, "controller", "blockOwnerDeletion")
            .done()
            .with(new Constraint.Required(List.of("apiVersion", "kind", "name", "uid")));
    Schema manager =
        new Fields()
            .plain(TEXT, "manager", "operation", "apiVersion", "fieldsType", "subresource")
            .plain(TIME, "time")
            .plain(Schema.of(Shape.FREE_OBJECT), "fieldsV1")
            .done();
    Schema labelValue =
        text(
            "([A-Za-z0-9]([-A-Za-z0-9_.]*[A-Za-z0-9])?)?",
            63,
            "a label value has letters, digits, '-', '_' and '.', and a letter or digit at each end");
    return new Fields()
        .add(
            "name",
            text(
                "(" + subdomain + ")?",
                253,
                "a name has lower-case letters, digits, '-' and '.', and a letter or digit at each end"),
            "The name, unique among resources of this kind in the namespace.")
        .add(
            "generateName",
            text(
                "(" + subdomain + "-*)?",
                253,
                "a name prefix has lower-case letters, digits, '-' and '.', and starts with a letter or digit"),
            "A prefix to which the server adds a random suffix, if there is no name.")
        .add(
            "namespace",
            text(
                "(" + LABEL + ")?",
                63,
                "a namespace has lower-case letters, digits and '-', and a letter or digit at each end"),
            "The namespace that holds the resource.")
        .add(
            "labels",
            Schema.of(new Shape.MapOf(labelValue)),
            "Short values by which resources are selected.")
        .add("annotations", Schema.of(new Shape.MapOf(TEXT)), "Free text for tools and people.")
        .add("finalizers", list(TEXT), "Clean-up that must finish before the resource is removed.")
        .add("ownerReferences", list(owner), "The resources whose deletion deletes this one.")
        .plain(TEXT, "uid", "resourceVersion", "selfLink")
        .plain(INT64, "generation", "deletionGracePeriodSeconds")
        .plain(TIME, "creationTimestamp", "deletionTimestamp")
        .plain(list(manager), "managedFields")
        .done("The name, labels and other facts that every resource has.");
  }

  static Schema ref(String typeName) {
    return Schema.of(new Shape.Ref(typeName));
  }

  static Schema list(Schema item) {
    return Schema.of(new Shape.ListOf(item));
  }

  private static Schema text(String whole, int maxLength, String message) {
    return Schema.of(
        Shape.STRING,
        new Constraint.Matches("^" + whole + "$", message),
        new Constraint.MaxSize(Constraint.Measure.LENGTH, maxLength));
  }

  /** The fields of an object, in the order given. */
  static final class Fields {
    private final Map<String, Schema> fields = new LinkedHashMap<>();

    Fields add(String name, Schema schema, String description) {
      return plain(schema.with(new Trait.Description(description)), name);
    }

    Fields plain(Schema schema, String... names) {
      for (String name : names) {
        fields.put(name, schema);
      }
      return this;
    }

    Schema done() {
      return Schema.of(new Shape.Struct(fields, false));
    }

    Schema done(String description) {
      return done().with(new Trait.Description(description));
    }
  }
}
