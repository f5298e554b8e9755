package dev.plumbline.it.agreement;

import dev.plumbline.schema.yaml.YamlReader;
import dev.plumbline.testcluster.StartedCluster;
import dev.plumbline.testcluster.TestCluster;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** We refuse a CRD exactly when the server does. */
class CrdCheckIT {
  @StartedCluster private static TestCluster cluster;

  @RegisterExtension final ServerComparison comparison = new ServerComparison(cluster);

  private static final JsonNode CASES = YamlReader.parse(Cases.resource("crds.yaml"));

  @Test
  void schemas() {
    CASES
        .get("schemas")
        .forEach(schema -> comparison.compareCrd(schema.toString(), Cases.crd("Thing", schema)));
    comparison.expectAtLeast(25, 50);
  }

  @Test
  void patterns() {
    for (JsonNode pattern : CASES.get("patterns")) {
      JsonNode schema =
          JsonNodeFactory.instance.objectNode().put("type", "string").set("pattern", pattern);
      comparison.compareCrd(pattern.toString(), Cases.crd("Thing", schema));
    }
    comparison.expectAtLeast(15, 15);
  }

  @Test
  void roots() {
    for (JsonNode change : CASES.get("roots")) {
      ObjectNode crd = thing();
      Cases.root(crd).setAll((ObjectNode) change);
      comparison.compareCrd(change.toString(), crd);
      crd.withObject("/spec/versions/0/subresources/status");
      comparison.compareCrd("with status: " + change, crd);
    }
    comparison.expectAtLeast(10, 25);
  }

  @Test
  void versions() {
    for (JsonNode change : CASES.get("versions")) {
      ObjectNode crd = thing();
      crd.withObject("/spec/versions/0").setAll((ObjectNode) change);
      comparison.compareCrd(change.toString(), crd);
    }
    for (JsonNode change : CASES.get("secondVersions")) {
      ObjectNode crd = thing();
      crd.withArray("/spec/versions")
          .add(crd.withObject("/spec/versions/0").deepCopy().setAll((ObjectNode) change));
      comparison.compareCrd("second version: " + change, crd);
    }
    comparison.expectAtLeast(8, 20);
  }

  @Test
  void namesAndConversion() {
    for (JsonNode change : CASES.get("kinds")) {
      ObjectNode crd = thing();
      change
          .properties()
          .forEach(part -> crd.withObject(part.getKey()).setAll((ObjectNode) part.getValue()));
      crd.withObject("/metadata")
          .put(
              "name",
              crd.at("/spec/names/plural").stringValue()
                  + "."
                  + crd.at("/spec/group").stringValue());
      comparison.compareCrd(change.toString(), crd);
    }
    comparison.expectAtLeast(8, 20);
  }

  private static ObjectNode thing() {
    return Cases.crd("Thing", CASES.get("thing").deepCopy());
  }
}
