package dev.plumbline.maven.generate;

import dev.plumbline.schema.finding.Finding;
import dev.plumbline.schema.finding.Location;
import io.swagger.v3.core.util.Json;
import io.swagger.v3.parser.OpenAPIV3Parser;
import io.swagger.v3.parser.converter.SwaggerConverter;
import io.swagger.v3.parser.core.models.ParseOptions;
import io.swagger.v3.parser.core.models.SwaggerParseResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Reads OpenAPI documents with swagger-parser, as the generators of SDKs will. */
final class ReadBack {
  private ReadBack() {}

  static List<Finding> of(Map<String, String> documents) {
    List<Finding> findings = new ArrayList<>();
    documents.forEach(
        (name, text) -> {
          Location at = new Location(OutputKind.OPENAPI.folder() + "/" + name, 0, 0);
          List<String> messages = name.equals("swagger.json") ? swagger(text) : openApi3(text);
          messages.forEach(
              message -> findings.add(Finding.error("openapi.unreadable", at, "", message)));
        });
    return findings;
  }

  /** The 2.0 parser misses dangling references; the 3.0 parser finds them in the conversion. */
  private static List<String> swagger(String text) {
    SwaggerParseResult converted =
        new SwaggerConverter().readContents(text, List.of(), new ParseOptions());
    List<String> messages = messages(converted);
    return messages.isEmpty()
        ? openApi3(Json.mapper().valueToTree(converted.getOpenAPI()).toString())
        : messages;
  }

  private static List<String> openApi3(String text) {
    return messages(new OpenAPIV3Parser().readContents(text, List.of(), new ParseOptions()));
  }

  private static List<String> messages(SwaggerParseResult result) {
    List<String> messages = result.getMessages() == null ? List.of() : result.getMessages();
    return messages.isEmpty() && result.getOpenAPI() == null
        ? List.of("swagger-parser could not read it")
        : messages;
  }
}
