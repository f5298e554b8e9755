package dev.plumbline.maven.read.source;

import dev.plumbline.maven.read.declared.Classes;
import dev.plumbline.schema.finding.Origin;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** Finds and parses the files of the classes asked for. Javac is slow to start, hence a thread. */
final class SourceIndex implements AutoCloseable {
  private final List<Path> roots;
  private final Charset encoding;
  private final Set<String> requested = new HashSet<>();
  private final BlockingQueue<String> pending = new LinkedBlockingQueue<>();
  private final ExecutorService worker = Executors.newSingleThreadExecutor();
  private CompletableFuture<Void> work = CompletableFuture.completedFuture(null);

  // Only the worker touches these until it is awaited.
  private final Map<Path, FileSystem> jars = new HashMap<>();
  private final Map<String, Declaration> declarations = new HashMap<>();
  private boolean parserMissing;

  SourceIndex(List<Path> roots, Charset encoding) {
    this.roots = roots;
    this.encoding = encoding;
  }

  /** Has the source of a class parsed, and gives its path below a source root. */
  String request(Class<?> type) {
    Class<?> outermost = type;
    while (outermost.getEnclosingClass() != null) {
      outermost = outermost.getEnclosingClass();
    }
    String file = outermost.getName().replace('.', '/') + ".java";
    if (!Classes.isJdk(type) && !Classes.isBuiltIn(type) && requested.add(file)) {
      pending.add(file);
      work = work.thenRunAsync(this::parsePending, worker);
    }
    return file;
  }

  /** By class name, {@code class#field} and {@code class#method/arity}. */
  Map<String, Declaration> await(Faults faults) throws IOException {
    try {
      work.join();
    } catch (CompletionException e) {
      throw new IOException("the sources: " + e.getCause(), e);
    }
    if (parserMissing) {
      faults.warning(
          Origin.NONE, "model.no-javadoc", "Javadoc is not read on a JRE: run Maven on a JDK");
    }
    return declarations;
  }

  @Override
  public void close() throws IOException {
    pending.clear();
    work.exceptionally(failure -> null).join();
    worker.shutdown();
    for (FileSystem jar : jars.values()) {
      jar.close();
    }
  }

  private void parsePending() {
    List<String> names = new ArrayList<>();
    pending.drainTo(names);
    try {
      List<SourceFile> files = new ArrayList<>();
      for (String name : names) {
        SourceFile file = find(name);
        if (file != null) {
          files.add(file);
        }
      }
      if (!files.isEmpty()) {
        parse(files);
      }
    } catch (IOException e) {
      throw new CompletionException(e);
    }
  }

  private void parse(List<SourceFile> files) throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    if (javac == null) {
      parserMissing = true;
    } else {
      declarations.putAll(DeclarationScan.parse(javac, files));
    }
  }

  private @Nullable SourceFile find(String name) throws IOException {
    for (Path root : roots) {
      boolean isJar = Files.isRegularFile(root);
      Path file = isJar ? jar(root).getPath(name) : root.resolve(name);
      if (Files.isRegularFile(file)) {
        String shown = isJar ? root + "!/" + name : file.toString();
        return new SourceFile(file.toUri(), shown, new String(Files.readAllBytes(file), encoding));
      }
    }
    return null;
  }

  private FileSystem jar(Path file) throws IOException {
    FileSystem jar = jars.get(file);
    if (jar == null) {
      jar = FileSystems.newFileSystem(file);
      jars.put(file, jar);
    }
    return jar;
  }
}
