package dev.plumbline.maven.read.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.plumbline.maven.read.declared.Classes;
import dev.plumbline.schema.finding.Origin;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLConnection;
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
import java.util.regex.Pattern;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/** Finds and parses the files of the classes asked for. Javac is slow to start, hence a thread. */
final class SourceIndex implements AutoCloseable {
  /** A constant of a class file, after its tag and length. */
  private static final Pattern SOURCE_NAME = Pattern.compile("(?s)\\x01\\x00.([\\w$]+\\.java)");

  private final List<Path> roots;
  private final Charset encoding;
  private final Set<String> requested = new HashSet<>();
  private final BlockingQueue<Class<?>> pending = new LinkedBlockingQueue<>();
  private final ExecutorService worker = Executors.newSingleThreadExecutor();
  private CompletableFuture<Void> work = CompletableFuture.completedFuture(null);

  // Only the worker touches these until it is awaited.
  private final Map<Path, FileSystem> jars = new HashMap<>();
  private final Map<String, Declaration> declarations = new HashMap<>();
  private final Set<Path> parsed = new HashSet<>();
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
    String file = pathOf(outermost) + ".java";
    if (!Classes.isJdk(type) && !Classes.isBuiltIn(type) && requested.add(file)) {
      pending.add(outermost);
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
    List<Class<?>> types = new ArrayList<>();
    pending.drainTo(types);
    try {
      List<SourceFile> files = new ArrayList<>();
      for (Class<?> type : types) {
        if (!find(pathOf(type) + ".java", files) && !roots.isEmpty()) {
          for (String name : recordedNames(type)) {
            find(name, files);
          }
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

  /** Whether some root has this file; if it is new, it is added to those to parse. */
  private boolean find(String name, List<SourceFile> toParse) throws IOException {
    for (Path root : roots) {
      boolean isJar = Files.isRegularFile(root);
      Path file = isJar ? jar(root).getPath(name) : root.resolve(name);
      if (Files.isRegularFile(file)) {
        if (parsed.add(file)) {
          String shown = isJar ? root + "!/" + name : file.toString();
          toParse.add(new SourceFile(shown, new String(Files.readAllBytes(file), encoding)));
        }
        return true;
      }
    }
    return false;
  }

  /** A class that is not public may be in a file of another name, which its class file records. */
  private static List<String> recordedNames(Class<?> type) throws IOException {
    URL classFile = type.getResource("/" + pathOf(type) + ".class");
    if (classFile == null || Modifier.isPublic(type.getModifiers())) {
      return List.of();
    }
    URLConnection connection = classFile.openConnection();
    // A cached jar would stay open, and be shared with parallel builds.
    connection.setUseCaches(false);
    String folder = pathOf(type).substring(0, pathOf(type).lastIndexOf('/') + 1);
    try (InputStream in = connection.getInputStream()) {
      return SOURCE_NAME
          .matcher(new String(in.readAllBytes(), ISO_8859_1))
          .results()
          .map(match -> folder + match.group(1))
          .toList();
    }
  }

  private static String pathOf(Class<?> type) {
    return type.getName().replace('.', '/');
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
