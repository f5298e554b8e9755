package dev.plumbline.maven.read;

import dev.plumbline.maven.read.binding.Introspector;
import java.io.IOException;
import java.io.InputStream;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Collection;

/** Holds a model apart from the plugin, so that each has its own fabric8 and its own Jackson. */
final class ModelLoader extends URLClassLoader {
  private static final String SHARED = Introspector.class.getPackageName() + ".";
  private static final String ADAPTERS = ModelLoader.class.getPackageName() + ".jackson";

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
  Introspector introspector() throws ReflectiveOperationException {
    Class<?> deserializer = loadClass("io.fabric8.kubernetes.api.model.Quantity$Deserializer");
    int major = deserializer.getSuperclass().getName().startsWith("tools.") ? 3 : 2;
    return loadClass(ADAPTERS + major + ".Jackson" + major + "Introspector")
        .asSubclass(Introspector.class)
        .getConstructor()
        .newInstance();
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    if (name.startsWith(SHARED)) {
      return Introspector.class.getClassLoader().loadClass(name);
    }
    return name.startsWith(ADAPTERS) ? defineAdapter(name) : super.findClass(name);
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
