package dev.plumbline.it.executor;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import dev.plumbline.testcluster.host.Loopback;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.api.errors.GitAPIException;

/** A web server on loopback for the files of a folder, git repositories among them. */
final class FileServer implements AutoCloseable {
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final HttpServer server = HttpServer.create(Loopback.at(0), 0);
  private final Path folder;

  FileServer(Path folder) throws IOException {
    this.folder = folder;
    handle("/", this::serveFile);
    server.setExecutor(threads);
    server.start();
  }

  String url() {
    return "http://" + Loopback.ADDRESS + ":" + server.getAddress().getPort();
  }

  void handle(String path, HttpHandler handler) {
    server.createContext(path, handler);
  }

  /** Serves {@code NAME.git}, with one file, by git's plain HTTP protocol. */
  void addRepository(String name, String file, String content) throws IOException, GitAPIException {
    Path tree = folder.resolve(name);
    Path repository = folder.resolve(name + ".git");
    try (Git git =
        Git.init()
            .setInitialBranch("main")
            .setDirectory(tree.toFile())
            .setGitDir(repository.toFile())
            .call()) {
      Files.writeString(tree.resolve(file), content);
      git.add().addFilepattern(file).call();
      String commit = git.commit().setSign(false).setMessage("Add " + file).call().name();
      Files.writeString(
          Files.createDirectories(repository.resolve("info")).resolve("refs"),
          commit + "\trefs/heads/main\n");
    }
  }

  static void answer(HttpExchange exchange, int status, byte[] body) throws IOException {
    try (exchange) {
      exchange.sendResponseHeaders(status, body.length == 0 ? -1 : body.length);
      exchange.getResponseBody().write(body);
    }
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdownNow();
  }

  private void serveFile(HttpExchange exchange) throws IOException {
    Path file = Path.of(folder + exchange.getRequestURI().getPath());
    boolean exists = Files.isRegularFile(file);
    answer(exchange, exists ? 200 : 404, exists ? Files.readAllBytes(file) : new byte[0]);
  }
}
