package dev.plumbline.generator.read;

import dev.plumbline.generator.read.binding.Introspector;
import dev.plumbline.generator.read.binding.JacksonSetup;
import dev.plumbline.generator.read.declared.AnnotationPackages;
import java.io.IOException;
import java.io.InputStream;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Loads the model in isolation, so that its fabric8 and Jackson cannot clash with the generator's.
 */
final class ModelLoader extends URLClassLoader {
  private static final String SHARED = Introspector.class.getPackageName() + ".";
  private static final String ADAPTERS = ModelLoader.class.getPackageName() + ".jackson";

  private static final Map<String, String> ARTIFACTS =
      Map.of(
          AnnotationPackages.OURS,
          "dev.plumbline:crd-annotations",
          AnnotationPackages.FABRIC8,
          "io.fabric8:generator-annotations",
          AnnotationPackages.FABRIC8_CRD,
          "io.fabric8:generator-annotations",
          AnnotationPackages.JAKARTA,
          "jakarta.validation:jakarta.validation-api",
          "javax.validation.constraints.",
          "javax.validation:validation-api");

  static {
    registerAsParallelCapable();
  }

  private final Set<String> missing = ConcurrentHashMap.newKeySet();

  private ModelLoader(URL[] classpath) {
    super(classpath, ClassLoader.getPlatformClassLoader());
  }

  static ModelLoader of(Collection<Path> classpath) throws MalformedURLException {
    URL[] urls = new URL[classpath.size()];
    int next = 0;
    for (Path entry : classpath) {
      urls[next++] = entry.toUri().toURL();
    }
    return new ModelLoader(urls);
  }

  /** The Jackson that the model's fabric8 is built on; both may be on the class path. */
  int jacksonMajor() throws ClassNotFoundException {
    Class<?> deserializer = loadClass("io.fabric8.kubernetes.api.model.Quantity$Deserializer");
    return deserializer.getSuperclass().getName().startsWith("tools.") ? 3 : 2;
  }

  Introspector introspector(JacksonSetup setup) throws ReflectiveOperationException {
    int major = jacksonMajor();
    return loadClass(ADAPTERS + major + ".Jackson" + major + "Introspector")
        .asSubclass(Introspector.class)
        .getConstructor(JacksonSetup.class)
        .newInstance(setup);
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    if (name.startsWith(SHARED)) {
      return Introspector.class.getClassLoader().loadClass(name);
    }
    try {
      return name.startsWith(ADAPTERS) ? defineAdapter(name) : super.findClass(name);
    } catch (ClassNotFoundException e) {
      ARTIFACTS.forEach(
          (prefix, artifact) -> {
            if (name.startsWith(prefix)) {
              missing.add(artifact);
            }
          });
      throw e;
    }
  }

  /** The libraries whose annotations the model uses, but Java skipped for want of their classes. */
  Set<String> missingAnnotations() {
    return new TreeSet<>(missing);
  }

  private Class<?> defineAdapter(String name) throws ClassNotFoundException {
    String file = "/" + name.replace('.', '/') + ".class";
    try (InputStream in = ModelLoader.class.getResourceAsStream(file)) {
      if (in == null) {
        throw new ClassNotFoundException(name);
      }
      byte[] code = in.readAllBytes();
      return defineClass(name, code, 0, code.length);
    } catch (IOException e) {
      throw new ClassNotFoundException(name, e);
    }
  }
}
