package dev.plumbline.generator.read;

import dev.plumbline.generator.read.declared.Classes;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Loads the classes that a model's fields lead to on a thread of its own, so that the reader finds
 * them ready. It leaves any failure for the reader to meet again and report.
 */
final class ClassPreloader implements AutoCloseable {
  private final Deque<Class<?>> pending = new ArrayDeque<>();
  private final Set<Class<?>> seen = new HashSet<>();
  private final CompletableFuture<Void> work;
  private volatile boolean closed;

  ClassPreloader(Collection<String> roots, ClassLoader loader) {
    work =
        CompletableFuture.runAsync(
            () -> load(roots, loader), task -> new Thread(task, "crd-preload").start());
  }

  private void load(Collection<String> roots, ClassLoader loader) {
    for (Iterator<String> names = roots.iterator(); !closed && names.hasNext(); ) {
      Classes.named(names.next(), loader).ifPresent(this::loadFrom);
    }
  }

  private void loadFrom(Class<?> root) {
    add(root);
    while (!closed && !pending.isEmpty()) {
      Class<?> type = pending.remove();
      boolean builtIn = Classes.isBuiltIn(type);
      // A built-in class names its builder among its ancestors, which is large and never read.
      add(builtIn ? type.getSuperclass() : type.getGenericSuperclass());
      // Another library may lack its annotations, which is worth a warning only if it is read.
      boolean annotations =
          builtIn || type.getProtectionDomain().equals(root.getProtectionDomain());
      for (Field field : type.getDeclaredFields()) {
        if (!Modifier.isStatic(field.getModifiers())) {
          add(field.getGenericType());
          if (annotations) {
            field.getDeclaredAnnotations();
          }
        }
      }
    }
  }

  private void add(@Nullable Type type) {
    if (type instanceof ParameterizedType generic) {
      add(generic.getRawType());
      for (Type argument : generic.getActualTypeArguments()) {
        add(argument);
      }
    } else if (type instanceof Class<?> raw && !Classes.isJdk(raw) && seen.add(raw)) {
      pending.add(raw);
    }
  }

  @Override
  public void close() {
    closed = true;
    work.exceptionally(failure -> null).join();
  }
}
