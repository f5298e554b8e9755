package dev.plumbline.it.faults;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** A generated JSON Schema, as applied by networknt, which shares no code with us. */
public final class EditorSchema {
  private final Schema schema;

  public EditorSchema(String json) {
    schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7).getSchema(json);
  }

  public static EditorSchema of(Path file) {
    try {
      return new EditorSchema(Files.readString(file));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public List<String> errors(JsonNode document) {
    return schema.validate(document).stream().map(Object::toString).toList();
  }

  public boolean accepts(JsonNode document) {
    return schema.validate(document).isEmpty();
  }
}
