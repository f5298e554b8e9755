package dev.plumbline.schema.validate;

import dev.plumbline.schema.finding.FieldPath;
import dev.plumbline.schema.finding.Wording;
import dev.plumbline.schema.graph.Kind;
import dev.plumbline.schema.graph.Version;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** One version of a kind: what the server does to a whole object beyond walking its schema. */
record ResourceChecks(Kind kind, Version version, PreparedSchemas schemas) {
  private static final String STATUS = "status";
  private static final String METADATA = "metadata";

  JsonNode validate(JsonNode given, Options options, Faults faults) {
    PreparedSchema root = schemas.root(version.schema());
    boolean dropsStatus =
        options.status() == Options.Status.LEFT_OUT
            || (options.status() == Options.Status.AS_SERVER && version.statusSubresource());
    if (dropsStatus && options.status() == Options.Status.AS_SERVER && given.has(STATUS)) {
      reportTyposInStatus(root, given.get(STATUS), faults);
    }
    Faults oldFaults = new Faults(false);
    JsonNode old = options.old();
    if (old != null) {
      old = new Walk(oldFaults, Walk.Mode.READ).value(root, old, null, FieldPath.ROOT);
    }

    JsonNode metadata = given.path(METADATA);
    MetadataChecks.checkIdentity(metadata, kind.namespaced(), faults);
    JsonNode object =
        dropsStatus ? with(given, STATUS, old == null ? null : old.get(STATUS)) : given;
    String generatedName = MetadataChecks.generatedName(metadata);
    if (generatedName != null) {
      object = with(object, METADATA, Walk.shallowCopy(metadata).put("name", generatedName));
    }
    object =
        new Walk(faults, Walk.Mode.WRITE)
            .withoutDefaultFor(dropsStatus ? STATUS : null)
            .value(root, object, old, FieldPath.ROOT);
    if (generatedName != null) {
      object = with(object, METADATA, with(object.get(METADATA), "name", null));
    }

    checkScale(object, faults);
    if (old != null && oldFaults.since(0).stream().anyMatch(ResourceChecks::isDuplicate)) {
      faults.dropSince(0, ResourceChecks::isDuplicate);
    }
    return object;
  }

  /** The server lets all repeated list items through once the stored object has one. */
  private static boolean isDuplicate(Faults.Fault fault) {
    return fault.id() == RuleId.DUPLICATE_ITEM;
  }

  private static void reportTyposInStatus(PreparedSchema root, JsonNode status, Faults faults) {
    int mark = faults.mark();
    JsonNode alone = JsonNodeFactory.instance.objectNode().set(STATUS, status);
    new Walk(faults, Walk.Mode.READ).value(root, alone, null, FieldPath.ROOT);
    faults.dropSince(mark, fault -> fault.id() != RuleId.UNKNOWN_FIELD);
  }

  private void checkScale(JsonNode object, Faults faults) {
    Version.Scale scale = version.scale();
    if (scale == null) {
      return;
    }
    for (String dotted : new String[] {scale.specReplicasPath(), scale.statusReplicasPath()}) {
      FieldPath path = FieldPath.of(dotted.replaceFirst("^\\.", "").split("\\."));
      JsonNode replicas = path.find(object);
      if (!replicas.isMissingNode() && !(replicas.canConvertToInt() && replicas.intValue() >= 0)) {
        faults.addFirm(
            RuleId.RANGE,
            path,
            () ->
                "a number of replicas must be from 0 to "
                    + Integer.MAX_VALUE
                    + ", but is "
                    + Wording.show(replicas));
      }
    }
  }

  private static JsonNode with(JsonNode object, String name, @Nullable JsonNode value) {
    if (value == null) {
      return object.has(name) ? Walk.shallowCopy(object).without(name) : object;
    }
    return Walk.shallowCopy(object).set(name, value);
  }
}
