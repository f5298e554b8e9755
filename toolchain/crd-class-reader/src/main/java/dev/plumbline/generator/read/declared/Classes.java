package dev.plumbline.generator.read.declared;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.annotation.Annotation;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLConnection;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Questions about the classes of a model, which the plugin knows only by name. */
public final class Classes {
  /** The package of fabric8's classes for Kubernetes' own types, with its final dot. */
  public static final String KUBERNETES = "io.fabric8.kubernetes.api.model.";

  public static final String HAS_METADATA = KUBERNETES + "HasMetadata";

  public static final String SERIALIZATION =
      "io.fabric8.kubernetes.client.utils.KubernetesSerialization";

  /** The annotation on every class that Kotlin compiles. */
  public static final String KOTLIN = "kotlin.Metadata";

  private Classes() {}

  /** The class of a name that has a dot or a dollar before that of a nested class. */
  public static Optional<Class<?>> named(String name, ClassLoader loader) {
    try {
      return Optional.of(Class.forName(name, false, loader));
    } catch (ClassNotFoundException absent) {
      int dot = name.lastIndexOf('.');
      return dot < 0
          ? Optional.empty()
          : named(name.substring(0, dot) + "$" + name.substring(dot + 1), loader);
    }
  }

  /** The bytes of a model's class file, one to a character, for searching its constants. */
  public static String classFile(Class<?> type) {
    URL file =
        type.getClassLoader() instanceof URLClassLoader model
            ? model.findResource(type.getName().replace('.', '/') + ".class")
            : null;
    if (file == null) {
      return "";
    }
    try {
      URLConnection connection = file.openConnection();
      // A cached jar would stay open, and be shared with parallel builds.
      connection.setUseCaches(false);
      try (InputStream in = connection.getInputStream()) {
        return new String(in.readAllBytes(), StandardCharsets.ISO_8859_1);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static boolean isKotlin(Class<?> type) {
    if (!isJdk(type) && !isBuiltIn(type)) {
      for (Annotation annotation : type.getDeclaredAnnotations()) {
        if (annotation.annotationType().getName().equals(KOTLIN)) {
          return true;
        }
      }
    }
    return false;
  }

  /** A class, its superclasses and then their interfaces, nearest first and without Object. */
  public static List<Class<?>> hierarchy(Class<?> type) {
    List<Class<?>> all = new ArrayList<>();
    for (Class<?> each = type; each != null && each != Object.class; each = each.getSuperclass()) {
      all.add(each);
    }
    for (int next = 0; next < all.size(); next++) {
      for (Class<?> implemented : all.get(next).getInterfaces()) {
        if (!all.contains(implemented)) {
          all.add(implemented);
        }
      }
    }
    return all;
  }

  public static boolean isA(Class<?> type, String ancestor) {
    for (Class<?> each : hierarchy(type)) {
      if (each.getName().equals(ancestor)) {
        return true;
      }
    }
    return false;
  }

  public static boolean isJdk(Class<?> type) {
    ClassLoader loader = type.getClassLoader();
    return loader == null || loader.equals(ClassLoader.getPlatformClassLoader());
  }

  public static boolean isBuiltIn(Class<?> type) {
    return type.getName().startsWith(KUBERNETES);
  }

  /** The name as source code writes it. */
  public static String nameOf(Class<?> type) {
    return type.getName().replace('$', '.');
  }
}
