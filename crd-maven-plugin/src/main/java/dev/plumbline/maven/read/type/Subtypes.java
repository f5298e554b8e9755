package dev.plumbline.maven.read.type;

import dev.plumbline.maven.read.declared.Mark;
import dev.plumbline.maven.read.declared.Marks;
import dev.plumbline.maven.read.declared.TypeUse;
import dev.plumbline.maven.read.declared.Vocabulary;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Finds the classes that Jackson may choose for a polymorphic type, and the ids that it goes by.
 */
final class Subtypes {
  private final Context context;
  private final Map<Class<?>, List<String>> listed = new LinkedHashMap<>();

  /**
   * @param isDefault whether Jackson takes it when there is no id
   */
  record Subtype(TypeUse type, List<String> ids, boolean isDefault) {}

  private Subtypes(Context context) {
    this.context = context;
  }

  static List<Subtype> of(TypeUse base, Marks marks, Mark info, Context context) {
    Subtypes search = new Subtypes(context);
    search.collect(marks);
    search.add(base.raw(), List.of());
    Class<?> fallback =
        info.constant("requireTypeIdForSubtypes").equals("FALSE") && isConcrete(base.raw())
            ? base.raw()
            : info.type("defaultImpl");
    if (!fallback.isAnnotation() && fallback != Void.class) {
      search.add(fallback, List.of());
    }
    List<Subtype> found = new ArrayList<>();
    search.listed.forEach(
        (type, names) -> {
          if (base.raw().isAssignableFrom(type) && isConcrete(type)) {
            List<String> ids = search.ids(type, names, base.raw(), info);
            found.add(new Subtype(base.narrowedTo(type), ids, type == fallback));
          }
        });
    return found;
  }

  private static boolean isConcrete(Class<?> type) {
    return type != Object.class && !Modifier.isAbstract(type.getModifiers());
  }

  private void collect(Marks marks) {
    for (Mark subtypes : marks.all(Vocabulary.JACKSON + "JsonSubTypes")) {
      for (Mark entry : subtypes.marks("value")) {
        List<String> names = new ArrayList<>(List.of(entry.text("name")));
        names.addAll(entry.texts("names"));
        names.removeIf(String::isEmpty);
        add(entry.type("value"), names);
      }
    }
  }

  private void add(Class<?> type, List<String> names) {
    boolean isNew = !listed.containsKey(type);
    listed.computeIfAbsent(type, key -> new ArrayList<>()).addAll(names);
    if (isNew) {
      Marks marks = context.beans().marks(type);
      collect(marks);
      if (type.isSealed()
          && context.jackson().findsSealedSubtypes()
          && !marks.has(Vocabulary.JACKSON + "JsonSubTypes")) {
        Stream.of(type.getPermittedSubclasses())
            .sorted(Comparator.comparing(Class::getName))
            .forEach(permitted -> add(permitted, List.of()));
      }
    }
  }

  private List<String> ids(Class<?> type, List<String> names, Class<?> base, Mark info) {
    String use = info.constant("use");
    String inPackage = base.getPackageName() + ".";
    if (use.equals("MINIMAL_CLASS") && type.getName().startsWith(inPackage)) {
      return List.of(type.getName().substring(inPackage.length() - 1), type.getName());
    }
    if (use.endsWith("CLASS")) {
      return List.of(type.getName());
    }
    if (!names.isEmpty()) {
      return names.stream().distinct().toList();
    }
    String unqualified = type.getName().substring(type.getName().lastIndexOf('.') + 1);
    return List.of(
        context
            .beans()
            .marks(type)
            .first(Vocabulary.JACKSON + "JsonTypeName")
            .map(mark -> mark.textOrNull("value"))
            .orElse(use.equals("SIMPLE_NAME") ? type.getSimpleName() : unqualified));
  }
}
