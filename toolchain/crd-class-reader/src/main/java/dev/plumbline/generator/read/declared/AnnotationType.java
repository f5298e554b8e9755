package dev.plumbline.generator.read.declared;

import java.lang.annotation.Annotation;
import java.lang.annotation.Repeatable;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.Map;

/**
 * What the reader asks of an annotation's class, found once for all its uses.
 *
 * @param isContainer whether it only holds the repeats of another annotation
 */
record AnnotationType(String name, Map<String, Method> attributes, boolean isContainer) {
  private static final ClassValue<AnnotationType> KNOWN =
      new ClassValue<>() {
        @Override
        protected AnnotationType computeValue(Class<?> type) {
          return inspect(type);
        }
      };

  static AnnotationType of(Annotation annotation) {
    Class<?> type = annotation.annotationType();
    // A value kept on one of Java's own classes would keep the generator loaded for good.
    return Classes.isJdk(type) ? inspect(type) : KNOWN.get(type);
  }

  private static AnnotationType inspect(Class<?> type) {
    Map<String, Method> attributes = new HashMap<>();
    boolean isContainer = false;
    for (Method attribute : type.getDeclaredMethods()) {
      attributes.put(attribute.getName(), attribute);
      Class<?> item = attribute.getReturnType().getComponentType();
      Repeatable repeatable = item == null ? null : item.getAnnotation(Repeatable.class);
      isContainer |= repeatable != null && repeatable.value() == type;
    }
    String name = type.getName();
    return new AnnotationType(
        name.startsWith("javax.validation.") ? name.replaceFirst("javax", "jakarta") : name,
        attributes,
        isContainer);
  }
}
