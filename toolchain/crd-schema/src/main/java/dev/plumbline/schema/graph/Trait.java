package dev.plumbline.schema.graph;

import tools.jackson.databind.JsonNode;

/** A fact about a value that refuses nothing. A schema has at most one of each sort. */
public sealed interface Trait {
  /** Plain text for people. */
  record Description(String text) implements Trait {}

  /** A short heading for people. */
  record Title(String text) implements Trait {}

  /** Where to read more. */
  record Link(String url) implements Trait {}

  /** What the server fills in for an absent value. */
  record Default(JsonNode value) implements Trait {}

  /** A sample value. */
  record Example(JsonNode value) implements Trait {}

  /** Null is stored; without this trait a null field counts as absent. */
  record Nullable() implements Trait {}

  /** The field by which a strategic merge matches the items of a list. */
  record MergeKey(String field) implements Trait {}

  /** The first that a CRD leaves unchecked when it is too large. */
  record LowPriority() implements Trait {}
}
