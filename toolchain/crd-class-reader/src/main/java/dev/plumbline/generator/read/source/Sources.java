package dev.plumbline.generator.read.source;

import dev.plumbline.generator.read.declared.Classes;
import dev.plumbline.generator.read.declared.DeclaredValue;
import dev.plumbline.schema.finding.Finding;
import dev.plumbline.schema.finding.Location;
import dev.plumbline.schema.finding.Origin;
import dev.plumbline.schema.graph.Kind;
import dev.plumbline.schema.graph.Reading;
import dev.plumbline.schema.graph.Schema;
import dev.plumbline.schema.graph.Trait;
import dev.plumbline.schema.graph.TypeGraph;
import dev.plumbline.schema.graph.Version;
import java.io.IOException;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Gives each class and field an origin. Source files are parsed in the background, so lines and
 * descriptions are filled in at the end.
 */
public final class Sources implements AutoCloseable {
  private final SourceIndex index;

  /** For the name of each origin, the declarations behind it, best first. */
  private final Map<String, List<String>> keys = new HashMap<>();

  public Sources(List<Path> roots, Charset encoding) {
    index = new SourceIndex(roots, encoding);
  }

  public Origin origin(Class<?> type) {
    String name = Classes.nameOf(type);
    keys.putIfAbsent(name, List.of(name));
    return new Origin(new Location(index.request(type), 0, 0), name);
  }

  public Origin origin(Class<?> owner, DeclaredValue value) {
    List<String> declarations = new ArrayList<>();
    for (AnnotatedElement member : value.members()) {
      Class<?> declarer = DeclaredValue.declarer(member);
      index.request(declarer);
      if (member instanceof Field field) {
        declarations.add(Classes.nameOf(declarer) + "#" + field.getName());
      } else if (member instanceof Method method) {
        declarations.add(
            Classes.nameOf(declarer) + "#" + method.getName() + "/" + method.getParameterCount());
      }
    }
    Origin type = origin(owner);
    // A member without source is reported at its class, but does not get the class's Javadoc.
    declarations.add(type.name());
    String name = type.name() + "." + value.javaName();
    keys.putIfAbsent(name, declarations);
    return new Origin(type.at(), name);
  }

  /** The graph and its faults, with lines and descriptions. */
  public Reading complete(TypeGraph graph, ModelFaults faults) throws IOException {
    Completion completion = new Completion(index.await(faults));
    Map<String, Schema> types = new HashMap<>();
    graph.types().forEach((name, type) -> types.put(name, completion.schema(type, true)));
    List<Kind> kinds = graph.kinds().stream().map(completion::kind).toList();
    List<Finding> findings =
        faults.all().stream()
            .map(completion::finding)
            .sorted(
                Comparator.comparing((Finding each) -> each.at().file())
                    .thenComparingInt(each -> each.at().line()))
            .toList();
    return new Reading(new TypeGraph(kinds, types), findings);
  }

  @Override
  public void close() throws IOException {
    index.close();
  }

  private final class Completion {
    private final Map<String, Declaration> declarations;

    Completion(Map<String, Declaration> declarations) {
      this.declarations = declarations;
    }

    Finding finding(Finding finding) {
      Location at = locate(new Origin(finding.at(), finding.path())).at();
      return new Finding(finding.rule(), finding.severity(), at, finding.path(), finding.message());
    }

    Kind kind(Kind kind) {
      return new Kind(
          kind.group(),
          kind.names(),
          kind.namespaced(),
          kind.versions().stream().map(this::version).toList(),
          kind.labels(),
          kind.annotations(),
          kind.conversion(),
          locate(kind.origin()));
    }

    private Version version(Version version) {
      return new Version(
          version.name(),
          version.served(),
          version.storage(),
          version.deprecated(),
          version.deprecationWarning(),
          schema(version.schema(), true),
          version.statusSubresource(),
          version.scale(),
          version.columns().stream().map(column -> column(column, version)).toList(),
          version.selectableFields());
    }

    private Version.Column column(Version.Column column, Version version) {
      boolean onField = !column.origin().equals(version.schema().origin());
      String javadoc = onField ? description(column.origin()) : "";
      return new Version.Column(
          column.name(),
          column.type(),
          column.jsonPath(),
          column.format(),
          column.description() != null || javadoc.isEmpty() ? column.description() : javadoc,
          column.priority(),
          locate(column.origin()));
    }

    /** Items share the origin of their field, but not its description. */
    Schema schema(Schema schema, boolean described) {
      Schema done =
          schema
              .mapInside(part -> schema(part, !part.origin().equals(schema.origin())))
              .withOrigin(locate(schema.origin()));
      String text =
          described && !done.has(Trait.Description.class) ? description(done.origin()) : "";
      return text.isEmpty() ? done : done.with(new Trait.Description(text));
    }

    private Origin locate(Origin origin) {
      for (String key : keys.getOrDefault(origin.name(), List.of())) {
        Declaration found = declarations.get(key);
        if (found != null) {
          return new Origin(found.at(), origin.name());
        }
      }
      return origin;
    }

    private String description(Origin origin) {
      for (String key : keys.getOrDefault(origin.name(), List.of())) {
        Declaration found = declarations.get(key);
        boolean own = key.contains("#") || key.equals(origin.name());
        if (found != null && own && !found.description().isEmpty()) {
          return found.description();
        }
      }
      return "";
    }
  }
}
