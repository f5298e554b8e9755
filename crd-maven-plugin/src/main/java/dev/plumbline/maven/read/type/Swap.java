package dev.plumbline.maven.read.type;

import dev.plumbline.maven.read.declared.Mark;

/**
 * A {@code @SchemaSwap} in force.
 *
 * @param remaining how many more times the field keeps its own type on the way down
 */
record Swap(Mark mark, int remaining) {
  boolean concerns(Class<?> owner, String jsonName, String javaName) {
    String field = mark.text("fieldName");
    return mark.type("originalType") == owner && (field.equals(jsonName) || field.equals(javaName));
  }
}
