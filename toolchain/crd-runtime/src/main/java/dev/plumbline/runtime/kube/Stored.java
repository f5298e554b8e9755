package dev.plumbline.runtime.kube;

import dev.plumbline.schema.Internal;
import java.lang.ref.SoftReference;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * One version of an object. It is kept as JSON text, which takes a tenth of a tree's memory, beside
 * the few fields that are read often.
 */
@Internal
public final class Stored {
  private record Owner(String kind, String name, String uid) {}

  private final String kind;
  private final Key key;
  private final String uid;
  private final long version;
  private final Instant created;
  private final Map<String, String> labels;
  private final List<Owner> owners;
  private final String phase;
  private final boolean deleting;
  private final boolean applied;
  private final byte[] json;
  private final boolean tooDeep;
  private final long receivedNanos = System.nanoTime();
  private volatile SoftReference<Object> view = new SoftReference<>(null);

  /** Takes over the tree, and strips its managed fields. */
  public Stored(ObjectNode object) {
    this(object, false);
  }

  private Stored(ObjectNode object, boolean knownApplied) {
    ObjectNode metadata = object.withObjectProperty("metadata");
    applied =
        knownApplied
            || metadata
                .path("managedFields")
                .valueStream()
                .anyMatch(entry -> entry.path("operation").asString("").equals("Apply"));
    metadata.remove("managedFields");
    kind = object.path("kind").asString("").intern();
    key = Key.of(object);
    uid = uidOf(object);
    version = versionOf(object);
    created = Instant.parse(metadata.path("creationTimestamp").asString("1970-01-01T00:00:00Z"));
    labels =
        metadata
            .path("labels")
            .propertyStream()
            .collect(
                Collectors.toUnmodifiableMap(
                    label -> label.getKey().intern(), label -> label.getValue().asString("")));
    owners = metadata.path("ownerReferences").valueStream().map(Stored::owner).toList();
    phase = object.path("status").path("phase").asString("").intern();
    deleting = metadata.has("deletionTimestamp");
    byte[] whole = write(object);
    tooDeep = whole == null;
    json =
        whole != null
            ? whole
            : ApiJson.MAPPER.writeValueAsBytes(object.retain("apiVersion", "kind", "metadata"));
  }

  /** The same version with only a part of its tree, which it takes over. */
  public Stored reducedTo(ObjectNode part) {
    return new Stored(part, applied);
  }

  static long versionOf(JsonNode object) {
    return Long.parseLong(object.path("metadata").path("resourceVersion").asString("0"));
  }

  static String uidOf(JsonNode object) {
    return object.path("metadata").path("uid").asString("");
  }

  private static Owner owner(JsonNode reference) {
    return new Owner(
        reference.path("kind").asString(""),
        reference.path("name").asString(""),
        reference.path("uid").asString(""));
  }

  private static byte @Nullable [] write(JsonNode object) {
    try {
      return ApiJson.MAPPER.writeValueAsBytes(object);
    } catch (StreamConstraintsException tooDeep) {
      return null;
    }
  }

  /** A tree of the caller's own. */
  public ObjectNode tree() {
    return ApiJson.MAPPER.readTree(json).asObject();
  }

  public <T> T bind(JsonMapper mapper, Class<T> type) {
    return mapper.readValue(json, type);
  }

  /** A form that is costly to make. It is kept while memory allows, so do not change it. */
  public <T> T view(Class<T> type, Function<Stored, ? extends T> maker) {
    Object known = view.get();
    if (type.isInstance(known)) {
      return type.cast(known);
    }
    T value = maker.apply(this);
    view = new SoftReference<>(value);
    return value;
  }

  /** The length of its JSON. */
  public int size() {
    return json.length;
  }

  public Key key() {
    return key;
  }

  public String uid() {
    return uid;
  }

  /** The {@code resourceVersion}, which grows with every write to objects of this kind. */
  public long version() {
    return version;
  }

  public Instant created() {
    return created;
  }

  public Optional<String> label(String name) {
    return Optional.ofNullable(labels.get(name));
  }

  public boolean isOwnedBy(Stored owner) {
    return owners.stream().anyMatch(each -> each.uid().equals(owner.uid));
  }

  /** Whether its owner is a deleted object whose name the given one has taken. */
  public boolean isLeftOverFromNamesakeOf(Stored owner) {
    return !isOwnedBy(owner)
        && owners.stream()
            .anyMatch(
                each -> each.kind().equals(owner.kind) && each.name().equals(owner.key.name()));
  }

  /** {@code status.phase}, or empty. */
  public String phase() {
    return phase;
  }

  /** Whether the phase is one that a workflow or a pod ends in. */
  public boolean isFinished() {
    return phase.equals("Succeeded") || phase.equals("Failed") || phase.equals("Error");
  }

  /** Whether somebody manages it with server-side apply. */
  public boolean isApplied() {
    return applied;
  }

  public boolean isDeleting() {
    return deleting;
  }

  /** Whether it nests too deeply to be handled. {@link #tree} then holds only its metadata. */
  public boolean isTooDeep() {
    return tooDeep;
  }

  /** When this version arrived, by {@link System#nanoTime}. */
  public long receivedNanos() {
    return receivedNanos;
  }
}
