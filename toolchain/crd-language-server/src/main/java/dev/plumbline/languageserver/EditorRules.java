package dev.plumbline.languageserver;

import dev.plumbline.schema.finding.Finding;
import dev.plumbline.schema.graph.TypeGraph;
import dev.plumbline.schema.validate.Validator;
import dev.plumbline.schema.yaml.Document;
import dev.plumbline.schema.yaml.YamlFile;
import dev.plumbline.schema.yaml.YamlReader;
import java.util.ArrayList;
import java.util.List;

/**
 * What the server knows about an API. The name of each file that it passes in is the file's URI.
 */
public interface EditorRules {
  /** The schemas for completion and hover. Of two with the same kind, the first counts. */
  List<TypeGraph> graphs();

  /**
   * Every fault in a file.
   *
   * @param others the {@linkplain #isReferable referable} documents in the rest of the workspace
   */
  List<Finding> check(String uri, String text, List<Document> others);

  /** Whether manifests in other files can refer to this one. Called from any thread. */
  default boolean isReferable(Document document) {
    return false;
  }

  /** A quick test that spares the parsing of files without a referable document. */
  default boolean mayHoldReferable(String text) {
    return false;
  }

  /**
   * The names that may be written in the value at the cursor, for completion and go-to-definition.
   *
   * @param referable those of the whole workspace, the cursor's file first
   */
  default List<Name> names(Cursor cursor, List<Document> referable) {
    return List.of();
  }

  /** The API server's checks and nothing more. */
  static EditorRules of(TypeGraph graph) {
    Validator validator = new Validator(graph);
    return new EditorRules() {
      @Override
      public List<TypeGraph> graphs() {
        return List.of(graph);
      }

      @Override
      public List<Finding> check(String uri, String text, List<Document> others) {
        YamlFile file = YamlReader.read(uri, text);
        List<Finding> findings = new ArrayList<>(file.findings());
        file.documents().stream()
            .filter(validator::recognizes)
            .forEach(document -> findings.addAll(validator.validate(document).findings()));
        return findings;
      }
    };
  }
}
