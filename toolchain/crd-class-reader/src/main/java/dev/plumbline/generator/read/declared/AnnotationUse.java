package dev.plumbline.generator.read.declared;

import dev.plumbline.schema.format.Decimals;
import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One annotation, read by the names of its attributes. An attribute that an older release of the
 * annotation lacks reads as empty.
 */
public record AnnotationUse(Annotation instance) {
  /** The qualified name; {@code javax.validation} goes by its later name. */
  public String name() {
    return AnnotationType.of(instance).name();
  }

  public String simpleName() {
    return instance.annotationType().getSimpleName();
  }

  public boolean has(String attribute) {
    return value(attribute) != null;
  }

  public String text(String attribute) {
    return value(attribute) instanceof String text ? text : "";
  }

  /** The text, or null if it is empty. */
  public @Nullable String textOrNull(String attribute) {
    String text = text(attribute);
    return text.isEmpty() ? null : text;
  }

  /** An array of strings, or of enum constants by their names. */
  public List<String> texts(String attribute) {
    return value(attribute) instanceof Object[] items
        ? Stream.of(items).map(AnnotationUse::nameOf).toList()
        : List.of();
  }

  /** The name of an enum constant. */
  public String constant(String attribute) {
    Object value = value(attribute);
    return value == null ? "" : nameOf(value);
  }

  public boolean flag(String attribute) {
    return value(attribute) instanceof Boolean flag && flag;
  }

  /** Throws {@link NumberFormatException} for text that is no number, and for infinities. */
  public BigDecimal number(String attribute) {
    Object value = value(attribute);
    if (value instanceof Double real) {
      BigDecimal shortest = Decimals.shortest(real);
      return shortest.scale() < 0 ? shortest.setScale(0) : shortest;
    }
    return value == null ? BigDecimal.ZERO : new BigDecimal(value.toString());
  }

  public int[] integers(String attribute) {
    return value(attribute) instanceof int[] integers ? integers : new int[0];
  }

  public Class<?> type(String attribute) {
    return value(attribute) instanceof Class<?> type ? type : Void.class;
  }

  public List<Class<?>> types(String attribute) {
    return value(attribute) instanceof Class<?>[] types ? List.of(types) : List.of();
  }

  public List<AnnotationUse> nested(String attribute) {
    return value(attribute) instanceof Annotation[] nested
        ? Stream.of(nested).map(AnnotationUse::new).toList()
        : List.of();
  }

  @Override
  public String toString() {
    return "@" + simpleName();
  }

  private static String nameOf(Object value) {
    return value instanceof Enum<?> constant ? constant.name() : value.toString();
  }

  /**
   * Asks the annotation's proxy directly, for reflection would generate a class for each getter.
   */
  private @Nullable Object value(String attribute) {
    Method getter = AnnotationType.of(instance).attributes().get(attribute);
    try {
      return getter == null
          ? null
          : Proxy.getInvocationHandler(instance).invoke(instance, getter, null);
    } catch (VirtualMachineError e) {
      throw e;
    } catch (Throwable e) {
      throw new LinkageError(this + " cannot be read: " + e, e);
    }
  }
}
