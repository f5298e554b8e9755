package dev.plumbline.generator.read.declared;

import java.lang.reflect.AnnotatedArrayType;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.AnnotatedWildcardType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A Java type with its variables resolved, and with the annotations on each of its parts.
 *
 * @param arguments the type arguments, none for a raw type; for an array, its component
 */
public record TypeUse(Class<?> raw, List<TypeUse> arguments, AnnotationUses annotations) {
  private static final TypeUse OBJECT = of(Object.class);

  public static TypeUse of(Class<?> raw) {
    return new TypeUse(
        raw, raw.isArray() ? List.of(of(raw.getComponentType())) : List.of(), AnnotationUses.NONE);
  }

  /** The type of a member that this class declares or inherits. */
  public TypeUse resolve(AnnotatedType member) {
    // Finding the bindings loads every class that an ancestor's arguments name.
    Class<?> ancestor =
        member.getType() instanceof TypeVariable<?> variable
                && variable.getGenericDeclaration() instanceof Class<?> declarer
            ? declarer
            : Object.class;
    return resolve(member, isClosed(member.getType()) ? Map.of() : bindingsUpTo(ancestor));
  }

  /** The argument that this type gives to a variable of an ancestor, such as a list's item. */
  public TypeUse argument(Class<?> ancestor, int index) {
    TypeVariable<?> variable = ancestor.getTypeParameters()[index];
    return bindingsUpTo(ancestor).getOrDefault(variable, OBJECT);
  }

  /** A subtype, with the arguments that it shares with this type. */
  public TypeUse narrowedTo(Class<?> subtype) {
    if (arguments.isEmpty() || !raw.isAssignableFrom(subtype) || subtype.isArray()) {
      return of(subtype);
    }
    List<TypeUse> shared = new ArrayList<>();
    int count = subtype.getTypeParameters().length;
    for (int own = 0; own < count; own++) {
      // Binds this variable to void, to find which of the ancestor's arguments it becomes.
      List<TypeUse> probe = new ArrayList<>();
      for (int each = 0; each < count; each++) {
        probe.add(each == own ? of(void.class) : OBJECT);
      }
      TypeUse argument = OBJECT;
      for (int index = 0; index < arguments.size(); index++) {
        if (new TypeUse(subtype, probe, AnnotationUses.NONE).argument(raw, index).raw
            == void.class) {
          argument = arguments.get(index);
        }
      }
      shared.add(argument);
    }
    return new TypeUse(subtype, shared, AnnotationUses.NONE);
  }

  /** Adds annotations that are nearer than its own. */
  public TypeUse with(AnnotationUses nearer) {
    return new TypeUse(raw, arguments, nearer.and(annotations));
  }

  public TypeUse unannotated() {
    return new TypeUse(raw, arguments, AnnotationUses.NONE);
  }

  /** Adds the annotations that another member of the same property has on the same type. */
  TypeUse mergedWith(TypeUse other) {
    if (raw != other.raw || arguments.size() != other.arguments.size()) {
      return new TypeUse(raw, arguments, annotations.and(other.annotations));
    }
    List<TypeUse> merged = new ArrayList<>();
    for (int index = 0; index < arguments.size(); index++) {
      merged.add(arguments.get(index).mergedWith(other.arguments.get(index)));
    }
    return new TypeUse(raw, merged, annotations.and(other.annotations));
  }

  /**
   * javac copies the annotations before {@code String[] names} to the component; this undoes that.
   */
  TypeUse declaredWith(AnnotationUses declaration) {
    return (raw.isArray() ? withoutOnComponent(declaration) : this).with(declaration);
  }

  private TypeUse withoutOnComponent(AnnotationUses declaration) {
    return raw.isArray()
        ? new TypeUse(raw, List.of(arguments.get(0).withoutOnComponent(declaration)), annotations)
        : new TypeUse(raw, arguments, annotations.without(declaration));
  }

  /** How deeply its arguments nest. */
  public int depth() {
    int deepest = 0;
    for (TypeUse argument : arguments) {
      deepest = Math.max(deepest, argument.depth());
    }
    return deepest + 1;
  }

  /** The arguments as the suffix of a name, such as {@code _List_String}. */
  public String suffix() {
    StringBuilder suffix = new StringBuilder();
    for (TypeUse argument : arguments) {
      String name = argument.raw.isArray() ? "Array" : argument.raw.getSimpleName();
      suffix.append('_').append(name).append(argument.suffix());
    }
    return suffix.toString();
  }

  /** The arguments of this type's variables, and of those on the way to one of its ancestors. */
  private Map<Type, TypeUse> bindingsUpTo(Class<?> ancestor) {
    Map<Type, TypeUse> bindings = new HashMap<>();
    bind(bindings, ancestor);
    return bindings;
  }

  private void bind(Map<Type, TypeUse> bindings, Class<?> ancestor) {
    TypeVariable<?>[] variables = raw.getTypeParameters();
    for (int index = 0; index < variables.length && index < arguments.size(); index++) {
      bindings.putIfAbsent(variables[index], arguments.get(index));
    }
    if (raw.getSuperclass() != null && ancestor.isAssignableFrom(raw.getSuperclass())) {
      resolve(raw.getAnnotatedSuperclass(), bindings).bind(bindings, ancestor);
    }
    Class<?>[] interfaces = raw.getInterfaces();
    for (int index = 0; index < interfaces.length; index++) {
      if (ancestor.isAssignableFrom(interfaces[index])) {
        resolve(raw.getAnnotatedInterfaces()[index], bindings).bind(bindings, ancestor);
      }
    }
  }

  private static TypeUse resolve(AnnotatedType type, Map<Type, TypeUse> bindings) {
    AnnotationUses annotations = AnnotationUses.on(List.of(type));
    if (type instanceof AnnotatedArrayType array) {
      TypeUse component = resolve(array.getAnnotatedGenericComponentType(), bindings);
      return new TypeUse(component.raw.arrayType(), List.of(component), annotations);
    }
    if (type instanceof AnnotatedParameterizedType generic) {
      List<TypeUse> arguments = new ArrayList<>();
      for (AnnotatedType argument : generic.getAnnotatedActualTypeArguments()) {
        arguments.add(resolve(argument, bindings));
      }
      return new TypeUse(erasure(type.getType()), arguments, annotations);
    }
    if (type instanceof AnnotatedWildcardType wildcard) {
      AnnotatedType[] bounds = wildcard.getAnnotatedUpperBounds();
      return (bounds.length == 0 ? OBJECT : resolve(bounds[0], bindings)).with(annotations);
    }
    TypeUse bound = bindings.get(type.getType());
    if (bound == null) {
      return of(erasure(type.getType())).with(annotations);
    }
    // A wildcard or a raw ancestor says less than the variable's own bound.
    return (bound.raw == Object.class ? of(erasure(type.getType())).with(bound.annotations) : bound)
        .with(annotations);
  }

  private static boolean isClosed(Type type) {
    if (type instanceof ParameterizedType generic) {
      return Stream.of(generic.getActualTypeArguments()).allMatch(TypeUse::isClosed);
    }
    return type instanceof Class<?>;
  }

  private static Class<?> erasure(Type type) {
    if (type instanceof TypeVariable<?> variable) {
      return erasure(variable.getBounds()[0]);
    }
    return (Class<?>) (type instanceof ParameterizedType generic ? generic.getRawType() : type);
  }
}
