package dev.plumbline.generator.read.declared;

import java.lang.annotation.Annotation;
import java.lang.annotation.Repeatable;
import java.lang.reflect.AnnotatedElement;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The annotations that bear on a class or a value, nearest first. Repeated ones are unpacked, and
 * an annotation of the user's brings those that it carries.
 */
public record AnnotationUses(List<AnnotationUse> list) {
  public static final AnnotationUses NONE = new AnnotationUses(List.of());

  private static final List<String> LIBRARIES =
      List.of(
          "java.",
          "javax.",
          "jakarta.",
          "kotlin.",
          "io.fabric8.",
          "com.fasterxml.",
          "tools.jackson.",
          AnnotationPackages.HIBERNATE,
          AnnotationPackages.OURS);

  public static AnnotationUses on(List<? extends AnnotatedElement> elements) {
    AnnotationUses annotations = NONE;
    for (AnnotatedElement element : elements) {
      Annotation[] declared = element.getDeclaredAnnotations();
      if (declared.length > 0) {
        annotations = annotations.and(of(declared));
      }
    }
    return annotations;
  }

  /** Annotations that stand side by side. */
  public static AnnotationUses of(Annotation... declared) {
    List<AnnotationUse> found = new ArrayList<>();
    Set<Class<?>> expanded = new HashSet<>();
    for (Annotation each : declared) {
      collect(new AnnotationUse(each), found, expanded);
    }
    return new AnnotationUses(found);
  }

  /** Those of a class and of all that it inherits from. */
  public static AnnotationUses onHierarchy(Class<?> type) {
    return on(Classes.hierarchy(type).stream().filter(each -> !Classes.isJdk(each)).toList());
  }

  private static void collect(
      AnnotationUse annotation, List<AnnotationUse> found, Set<Class<?>> expanded) {
    Class<? extends Annotation> type = annotation.instance().annotationType();
    if (AnnotationType.of(annotation.instance()).isContainer()) {
      annotation.nested("value").forEach(each -> collect(each, found, expanded));
      return;
    }
    found.add(annotation);
    if (!isLibrary(type.getName()) && expanded.add(type)) {
      for (Annotation carried : type.getDeclaredAnnotations()) {
        collect(new AnnotationUse(carried), found, expanded);
      }
    }
  }

  private static boolean isLibrary(String name) {
    for (String library : LIBRARIES) {
      if (name.startsWith(library)) {
        return true;
      }
    }
    return false;
  }

  /** Adds farther annotations. One that cannot be repeated is overridden by a nearer one. */
  public AnnotationUses and(AnnotationUses farther) {
    if (list.isEmpty() || farther.list.isEmpty()) {
      return list.isEmpty() ? farther : this;
    }
    List<AnnotationUse> all = new ArrayList<>(list);
    for (AnnotationUse annotation : farther.list) {
      // Any one member's @JsonProperty can make the property required.
      boolean repeatable =
          annotation.instance().annotationType().isAnnotationPresent(Repeatable.class)
              || annotation.simpleName().equals("JsonProperty");
      if (repeatable ? !all.contains(annotation) : !has(annotation.name())) {
        all.add(annotation);
      }
    }
    return new AnnotationUses(all);
  }

  public AnnotationUses without(AnnotationUses others) {
    return new AnnotationUses(
        list.stream().filter(annotation -> !others.list.contains(annotation)).toList());
  }

  public boolean has(String name) {
    return first(name).isPresent();
  }

  public Optional<AnnotationUse> first(String name) {
    for (AnnotationUse annotation : list) {
      if (annotation.name().equals(name)) {
        return Optional.of(annotation);
      }
    }
    return Optional.empty();
  }

  public List<AnnotationUse> all(String name) {
    List<AnnotationUse> found = new ArrayList<>(0);
    for (AnnotationUse annotation : list) {
      if (annotation.name().equals(name)) {
        found.add(annotation);
      }
    }
    return found;
  }

  /** The {@code value} of an annotation that lists strings; empty if there is none. */
  public List<String> texts(String name) {
    return first(name).map(annotation -> annotation.texts("value")).orElse(List.of());
  }
}
