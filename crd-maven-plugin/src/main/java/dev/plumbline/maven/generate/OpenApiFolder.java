package dev.plumbline.maven.generate;

import dev.plumbline.maven.emit.JsonText;
import dev.plumbline.maven.emit.OpenApiDocument;
import dev.plumbline.schema.finding.Finding;
import dev.plumbline.schema.graph.TypeGraph;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The OpenAPI documents by file name, and what swagger-parser says of them. */
record OpenApiFolder(Map<String, String> documents, List<Finding> findings) {
  static final OpenApiFolder NONE = new OpenApiFolder(Map.of(), List.of());

  static OpenApiFolder of(TypeGraph graph) {
    Map<String, String> documents = new TreeMap<>();
    documents.put("swagger.json", JsonText.of(OpenApiDocument.swagger(graph)));
    documents.put("openapi.json", JsonText.of(OpenApiDocument.openApi3(graph)));
    return new OpenApiFolder(documents, ReadBack.of(documents));
  }
}
