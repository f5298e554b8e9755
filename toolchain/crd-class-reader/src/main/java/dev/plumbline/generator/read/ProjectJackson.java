package dev.plumbline.generator.read;

import dev.plumbline.generator.read.binding.FieldValues;
import dev.plumbline.generator.read.binding.Introspector;
import dev.plumbline.generator.read.binding.JacksonSetup;
import dev.plumbline.generator.read.binding.KotlinMembers;
import dev.plumbline.generator.read.declared.Classes;
import dev.plumbline.generator.read.settings.ModelSettings;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Starts Jackson with the modules and the mapper that the settings name. */
final class ProjectJackson {
  private final ModelLoader loader;
  private final String databind;
  private final String moduleClass;

  /** A setting that leads to no module or mapper. */
  static final class Unusable extends RuntimeException {
    private static final long serialVersionUID = 1;

    Unusable(String message, @Nullable Throwable cause) {
      super(message, cause);
    }
  }

  private interface Lookup {
    Object get() throws ReflectiveOperationException;
  }

  private ProjectJackson(ModelLoader loader, int major) {
    this.loader = loader;
    this.databind = major == 2 ? "com.fasterxml.jackson.databind" : "tools.jackson.databind";
    this.moduleClass = databind + (major == 2 ? ".Module" : ".JacksonModule");
  }

  static Introspector start(ModelLoader loader, ModelSettings settings, KotlinMembers kotlin)
      throws ReflectiveOperationException {
    ProjectJackson project = new ProjectJackson(loader, loader.jacksonMajor());
    // findAndRegisterModules and fabric8 look for services through the context class loader.
    ClassLoader usual = Thread.currentThread().getContextClassLoader();
    Thread.currentThread().setContextClassLoader(loader);
    try {
      List<Object> modules = new ArrayList<>();
      for (String name : settings.jacksonModules()) {
        modules.add(named("jacksonModules", name, () -> project.module(name)));
      }
      String name = settings.jacksonMapper();
      Object mapper =
          name == null ? null : named("jacksonMapper", name, () -> project.mapper(name));
      Introspector jackson = loader.introspector(new JacksonSetup(mapper, modules, kotlin));
      if (!modules.isEmpty()) {
        // Registering runs the modules' own code, whose faults belong to no class of the model.
        named(
            "jacksonModules", String.join(",", settings.jacksonModules()), jackson::registrations);
      }
      return jackson;
    } finally {
      Thread.currentThread().setContextClassLoader(usual);
    }
  }

  private static Object named(String setting, String name, Lookup lookup) {
    String start = "crd." + setting + " names " + name + ", ";
    try {
      return lookup.get();
    } catch (Unusable e) {
      throw new Unusable(start + e.getMessage(), e);
    } catch (ReflectiveOperationException | LinkageError | RuntimeException e) {
      throw new Unusable(
          start + "which fails with " + (e.getCause() == null ? e : e.getCause()), e);
    }
  }

  private Object module(String name) throws ReflectiveOperationException {
    return require(moduleClass, name.contains("#") ? member(name) : instance(load(name)));
  }

  private Object mapper(String name) throws ReflectiveOperationException {
    Object given = name.contains("#") ? member(name) : instance(load(name));
    for (Class<?> type : Classes.hierarchy(given.getClass())) {
      if (type.getName().equals(Classes.SERIALIZATION)) {
        given = FieldValues.of(type.getDeclaredField("mapper"), given).findAny().orElseThrow();
      }
    }
    return require(databind + ".ObjectMapper", given);
  }

  private static Object require(String className, Object given) {
    if (!Classes.isA(given.getClass(), className)) {
      throw new Unusable(
          "which is a %s, but this project's fabric8 needs a %s"
              .formatted(given.getClass().getName(), className),
          null);
    }
    return given;
  }

  private Class<?> load(String name) {
    return Classes.named(name, loader)
        .orElseThrow(() -> new Unusable("but there is no class " + name, null));
  }

  /** A member that is not static is taken from a new instance, as of a Kotlin object. */
  private Object member(String reference) throws ReflectiveOperationException {
    Class<?> type = load(reference.substring(0, reference.indexOf('#')));
    String name = reference.substring(reference.indexOf('#') + 1).replace("()", "");
    Optional<Object> value = member(type, name);
    Optional<Class<?>> companion = Classes.named(type.getName() + "$Companion", loader);
    if (value.isEmpty() && companion.isPresent()) {
      value = member(companion.get(), name);
    }
    return value.orElseThrow(
        () ->
            new Unusable(
                "but %s has no field or method without parameters of that name that gives a value"
                    .formatted(type.getSimpleName()),
                null));
  }

  private static Optional<Object> member(Class<?> type, String name)
      throws ReflectiveOperationException {
    for (Method method : type.getDeclaredMethods()) {
      if (method.getParameterCount() == 0
          && (method.getName().equals(name) || method.getName().equalsIgnoreCase("get" + name))) {
        method.setAccessible(true);
        return Optional.ofNullable(method.invoke(holder(type, method.getModifiers())));
      }
    }
    for (Field field : type.getDeclaredFields()) {
      if (field.getName().equals(name)) {
        field.setAccessible(true);
        return Optional.ofNullable(field.get(holder(type, field.getModifiers())));
      }
    }
    return Optional.empty();
  }

  private static @Nullable Object holder(Class<?> type, int modifiers)
      throws ReflectiveOperationException {
    return Modifier.isStatic(modifiers) ? null : instance(type);
  }

  private static Object instance(Class<?> type) throws ReflectiveOperationException {
    Constructor<?> constructor =
        Stream.of(type.getDeclaredConstructors())
            .filter(each -> each.getParameterCount() == 0)
            .findAny()
            .orElseThrow(
                () ->
                    new Unusable(
                        "but %s has no constructor without parameters; name a static field or method, as in com.acme.Json#mapper"
                            .formatted(type.getSimpleName()),
                        null));
    constructor.setAccessible(true);
    return constructor.newInstance();
  }
}
