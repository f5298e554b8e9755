package dev.plumbline.generator.read.declared;

import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * All that a class declares about one value that it holds. Authors put annotations on the field,
 * the getter, the setter, the creator's parameter or an ancestor's, so all of them count.
 *
 * @param type with the annotations of every member
 * @param members nearest first
 */
public record DeclaredValue(String javaName, TypeUse type, List<AnnotatedElement> members) {
  /**
   * Gathers the members of a property.
   *
   * @param known the members that Jackson links, first the one that it uses
   */
  public static DeclaredValue of(TypeUse owner, String javaName, List<AnnotatedElement> known) {
    AnnotatedElement used = known.get(0);
    String name = fieldName(owner.raw(), javaName, known);
    Set<AnnotatedElement> members = new LinkedHashSet<>(membersNamed(owner.raw(), name));
    if (!name.equals(javaName) && !owner.raw().isRecord()) {
      members.addAll(membersNamed(owner.raw(), javaName));
    }
    members.addAll(known);
    TypeUse ofUsed = owner.resolve(typeOf(used));
    TypeUse type = ofUsed;
    if (!declarer(used).isAssignableFrom(owner.raw())) {
      type = throughBuilder(owner, type, members);
    }
    type = type.declaredWith(AnnotationUses.on(List.of(used))).unannotated();
    for (AnnotatedElement member : members) {
      TypeUse own = member.equals(used) ? ofUsed : owner.resolve(typeOf(member));
      type = type.mergedWith(own.declaredWith(AnnotationUses.on(List.of(member))));
    }
    return new DeclaredValue(name, type, List.copyOf(members));
  }

  /** A field whose accessors need not be looked at, as in a generated class. */
  public static DeclaredValue of(Field field) {
    TypeUse type = TypeUse.of(field.getDeclaringClass()).resolve(field.getAnnotatedType());
    return new DeclaredValue(field.getName(), type, List.of(field));
  }

  public AnnotationUses annotations() {
    return type.annotations();
  }

  /** The class that declares a field, method or parameter. */
  public static Class<?> declarer(AnnotatedElement member) {
    return member instanceof Parameter parameter
        ? parameter.getDeclaringExecutable().getDeclaringClass()
        : ((Member) member).getDeclaringClass();
  }

  /** A builder's type variables are not bound, so the type is taken from the built class. */
  private static TypeUse throughBuilder(
      TypeUse owner, TypeUse type, Set<AnnotatedElement> members) {
    if (!owner.arguments().isEmpty()) {
      for (AnnotatedElement member : members) {
        TypeUse built = owner.resolve(typeOf(member));
        if (type.raw().isAssignableFrom(built.raw())) {
          return built;
        }
      }
    }
    return type;
  }

  private static String fieldName(Class<?> owner, String javaName, List<AnnotatedElement> known) {
    for (AnnotatedElement member : known) {
      if (member instanceof Field field) {
        return field.getName();
      }
      if (member instanceof Parameter parameter && owner.isRecord() && parameter.isNamePresent()) {
        return parameter.getName();
      }
    }
    // Lombok gives the fields isReady and xValue accessors that Jackson calls ready and xvalue.
    return Classes.hierarchy(owner).stream()
        .flatMap(type -> Stream.of(type.getDeclaredFields()))
        .filter(field -> !Modifier.isStatic(field.getModifiers()))
        .map(Field::getName)
        .filter(name -> name.equalsIgnoreCase(javaName) || isPrefixed(name, "is", javaName))
        .min(
            Comparator.comparing((String name) -> !name.equals(javaName))
                .thenComparing(name -> name))
        .orElse(javaName);
  }

  /** The fields and accessors of a property, in a class and its ancestors. */
  public static List<AnnotatedElement> membersNamed(Class<?> owner, String name) {
    List<AnnotatedElement> found = new ArrayList<>();
    for (Class<?> type : Classes.hierarchy(owner)) {
      if (Classes.isJdk(type)) {
        continue;
      }
      for (Field field : type.getDeclaredFields()) {
        if (field.getName().equals(name) && !Modifier.isStatic(field.getModifiers())) {
          found.add(field);
        }
      }
      List<Method> accessors = new ArrayList<>();
      for (Method method : type.getDeclaredMethods()) {
        if (isAccessor(method, name)) {
          accessors.add(method);
        }
      }
      accessors.sort(
          Comparator.comparingInt(Method::getParameterCount).thenComparing(Method::toString));
      found.addAll(accessors);
    }
    return found;
  }

  private static boolean isAccessor(Method method, String name) {
    if (method.isBridge() || Modifier.isStatic(method.getModifiers())) {
      return false;
    }
    String own = method.getName();
    return switch (method.getParameterCount()) {
      case 0 -> own.equals(name) || isPrefixed(own, "get", name) || isPrefixed(own, "is", name);
      case 1 -> isPrefixed(own, "set", name);
      default -> false;
    };
  }

  private static boolean isPrefixed(String method, String prefix, String name) {
    return method.length() == prefix.length() + name.length()
        && method.startsWith(prefix)
        && method.regionMatches(true, prefix.length(), name, 0, name.length());
  }

  /** What a member holds; for a method, its last parameter or else what it returns. */
  public static AnnotatedType typeOf(AnnotatedElement member) {
    if (member instanceof Method method) {
      int count = method.getParameterCount();
      return count == 0
          ? method.getAnnotatedReturnType()
          : method.getAnnotatedParameterTypes()[count - 1];
    }
    return member instanceof Field field
        ? field.getAnnotatedType()
        : ((Parameter) member).getAnnotatedType();
  }
}
