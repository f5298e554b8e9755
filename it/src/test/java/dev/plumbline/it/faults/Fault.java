package dev.plumbline.it.faults;

import dev.plumbline.schema.graph.Constraint;
import dev.plumbline.schema.graph.ScalarType;
import dev.plumbline.schema.graph.Shape;
import java.util.List;
import java.util.Random;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** The mistakes that people make in manifests. */
public enum Fault {
  MISSPELT_KEY {
    @Override
    boolean fits(Site site) {
      return site.schema().shape() instanceof Shape.Struct struct
          && !struct.keepsUnknown()
          && !keys(site).isEmpty();
    }

    @Override
    JsonNode apply(Site site, Random random) {
      ObjectNode object = (ObjectNode) site.value().deepCopy();
      String key = pick(keys(site), random);
      int at = random.nextInt(key.length());
      String typed = key.substring(0, at + 1) + key.substring(at);
      return object.set(typed, object.remove(key));
    }

    /** Without these two a document is not known to be Argo's. */
    private List<String> keys(Site site) {
      return site.value().propertyNames().stream()
          .filter(key -> !site.path().isRoot() || !List.of("apiVersion", "kind").contains(key))
          .toList();
    }
  },
  WRONG_TYPE {
    @Override
    boolean fits(Site site) {
      return !site.path().isRoot();
    }

    @Override
    JsonNode apply(Site site, Random random) {
      if (!(site.schema().shape() instanceof Shape.Scalar scalar)) {
        return site.value().isArray() && random.nextBoolean()
            ? NODES.objectNode().put("name", "x")
            : NODES.stringNode("text");
      }
      if (random.nextBoolean()) {
        if (!scalar.types().contains(ScalarType.STRING)) {
          return NODES.stringNode(site.value().asString());
        } else if (!scalar.types().contains(ScalarType.BOOLEAN)) {
          return NODES.booleanNode(true);
        }
      }
      return random.nextBoolean()
          ? NODES.arrayNode().add(site.value())
          : NODES.objectNode().set("value", site.value());
    }
  },
  LIST_FOR_MAP {
    @Override
    boolean fits(Site site) {
      return !site.path().isRoot() && site.value().isObject();
    }

    @Override
    JsonNode apply(Site site, Random random) {
      return NODES.arrayNode().add(site.value());
    }
  },
  FLATTENED_STEPS {
    @Override
    boolean fits(Site site) {
      return site.pattern().endsWith(".steps");
    }

    @Override
    JsonNode apply(Site site, Random random) {
      ArrayNode flat = NODES.arrayNode();
      site.value().forEach(group -> flat.addAll((ArrayNode) group));
      return flat;
    }
  },
  BAD_ENUM {
    @Override
    boolean fits(Site site) {
      return !site.schema().constraints(Constraint.Values.class).isEmpty();
    }

    @Override
    JsonNode apply(Site site, Random random) {
      return NODES.stringNode(pick(List.of("Sometimes", "always!", "On Failure"), random));
    }
  },
  MISSING_NAME {
    @Override
    boolean fits(Site site) {
      return site.pattern()
          .matches(
              ".*\\.(templates|tasks|steps\\[\\*]|parameters|artifacts|env|volumes|sidecars)\\[\\*]");
    }

    @Override
    JsonNode apply(Site site, Random random) {
      return ((ObjectNode) site.value().deepCopy()).without("name");
    }
  },
  TWO_BODIES {
    @Override
    boolean fits(Site site) {
      return site.type().equals("Template") && !site.pattern().endsWith(".templateDefaults");
    }

    @Override
    JsonNode apply(Site site, Random random) {
      ObjectNode template = (ObjectNode) site.value().deepCopy();
      String body =
          pick(
              List.of("suspend", "container", "http").stream()
                  .filter(name -> !template.has(name))
                  .toList(),
              random);
      ObjectNode added = template.putObject(body);
      switch (body) {
        case "container" -> added.put("image", "busybox");
        case "http" -> added.put("url", "http://localhost");
        default -> added.put("duration", "1s");
      }
      return template;
    }
  };

  private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

  abstract boolean fits(Site site);

  /** The faulty value that takes the place of the site's. */
  abstract JsonNode apply(Site site, Random random);

  static <T> T pick(List<T> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
