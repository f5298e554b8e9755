package dev.plumbline.it.editor;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.plumbline.generator.ide.EditorSettings;
import dev.plumbline.it.workflows.WorkflowCluster;
import dev.plumbline.testcluster.host.Folders;
import dev.plumbline.testcluster.host.NodeJs;
import dev.plumbline.testcluster.host.Tools;
import dev.plumbline.testing.Repository;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Speaks to a language server in another process, as VS Code does. */
public final class LspClient implements AutoCloseable {
  private static final String VERSION = "1.25.0";
  private static final String PROGRAM = "node_modules/.bin/yaml-language-server";
  private static final JsonMapper JSON = JsonMapper.shared();

  private final Process process;
  private final InputStream in;
  private final Path workspace;
  private final Map<String, Object> settings;
  private int nextId;

  private LspClient(List<String> command, Path workspace, Map<String, Object> settings)
      throws IOException {
    this.workspace = workspace;
    this.settings = settings;
    this.process =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    this.in = new BufferedInputStream(process.getInputStream());
    String root = workspace.toUri().toString().replaceFirst("/$", "");
    request(
        "initialize",
        Map.of(
            "rootUri",
            root,
            "workspaceFolders",
            List.of(Map.of("uri", root, "name", "project")),
            "capabilities",
            Map.of("workspace", Map.of("configuration", true))));
    send(Map.of("method", "initialized", "params", Map.of()));
  }

  /** Starts {@code plumbline lsp}. */
  public static LspClient plumbline(Path workspace) throws IOException {
    return new LspClient(
        List.of(WorkflowCluster.launcher().toString(), "lsp"), workspace, Map.of());
  }

  /**
   * Starts npm's {@code yaml-language-server}, the engine of VS Code's YAML extension, with Argo's
   * schema and the settings that {@code crd.ide} writes for some manifests.
   */
  public static LspClient yamlLanguageServer(Path workspace, String... manifests)
      throws IOException {
    Path schema =
        Folders.write(
            workspace.resolve("target/crd/jsonschema/schema.json"),
            Folders.read(Repository.path("generated/jsonschema/schema.json")));
    EditorSettings.write(workspace, "project", schema, List.of(manifests));
    JsonNode saved = JSON.readTree(workspace.resolve(".vscode/settings.json"));
    // With both stores off it opens no connection.
    Map<String, Boolean> off = Map.of("enable", false);
    Map<String, Object> settings =
        Map.of(
            "schemas",
            saved.get("yaml.schemas"),
            "yamlVersion",
            saved.get("yaml.yamlVersion"),
            "schemaStore",
            off,
            "kubernetesCRDStore",
            off,
            "validate",
            true,
            "hover",
            true,
            "completion",
            true);
    LspClient client = new LspClient(List.of(program().toString(), "--stdio"), workspace, settings);
    client.await(message -> is(message, "workspace/configuration"));
    return client;
  }

  /** Installs the server into the user's cache on first use. */
  private static Path program() {
    Tools tools = Tools.ofThisMachine();
    return NodeJs.of(tools).install(tools, "yaml-language-server@" + VERSION).resolve(PROGRAM);
  }

  /** Opens a file with some text, and gives its diagnostics. */
  public JsonNode open(String file, String text) throws IOException {
    send(
        Map.of(
            "method",
            "textDocument/didOpen",
            "params",
            Map.of(
                "textDocument",
                Map.of("uri", uri(file), "languageId", "yaml", "version", 1, "text", text))));
    return diagnostics(file);
  }

  /** Types into an open file, and gives its next diagnostics. */
  public JsonNode replace(String file, int line, int from, int to, String text) throws IOException {
    Map<String, ?> range =
        Map.of(
            "start",
            Map.of("line", line, "character", from),
            "end",
            Map.of("line", line, "character", to));
    send(
        Map.of(
            "method",
            "textDocument/didChange",
            "params",
            Map.of(
                "textDocument",
                Map.of("uri", uri(file), "version", 2 + nextId++),
                "contentChanges",
                List.of(Map.of("range", range, "text", text)))));
    return diagnostics(file);
  }

  /** The next diagnostics that are published for a file. */
  public JsonNode diagnostics(String file) throws IOException {
    return await(
            message ->
                is(message, "textDocument/publishDiagnostics")
                    && message.at("/params/uri").asString().equals(uri(file)))
        .at("/params/diagnostics");
  }

  /** Asks about a position in an open file; lines and columns count from 0. */
  JsonNode ask(String question, String file, int line, int column) throws IOException {
    return request(
        "textDocument/" + question,
        Map.of(
            "textDocument",
            Map.of("uri", uri(file)),
            "position",
            Map.of("line", line, "character", column)));
  }

  @Override
  public void close() {
    process.destroyForcibly();
  }

  private String uri(String file) {
    return workspace.resolve(file).toUri().toString();
  }

  private JsonNode request(String method, Object params) throws IOException {
    int id = nextId++;
    send(Map.of("id", id, "method", method, "params", params));
    return await(message -> !message.has("method") && message.path("id").asInt() == id)
        .path("result");
  }

  /** Reads up to a wanted message, answering the server's own requests on the way. */
  private JsonNode await(Predicate<JsonNode> wanted) throws IOException {
    while (true) {
      JsonNode message = receive();
      if (message.has("method") && message.has("id")) {
        List<?> sections =
            message
                .at("/params/items")
                .valueStream()
                .map(item -> item.path("section").asString().equals("yaml") ? settings : Map.of())
                .toList();
        send(Map.of("id", message.get("id"), "result", sections));
      }
      if (wanted.test(message)) {
        return message;
      }
    }
  }

  private static boolean is(JsonNode message, String method) {
    return message.path("method").asString("").equals(method);
  }

  private void send(Map<String, ?> message) throws IOException {
    ObjectNode envelope = JSON.valueToTree(message);
    byte[] body = JSON.writeValueAsBytes(envelope.put("jsonrpc", "2.0"));
    OutputStream out = process.getOutputStream();
    out.write(("Content-Length: " + body.length + "\r\n\r\n").getBytes(US_ASCII));
    out.write(body);
    out.flush();
  }

  private JsonNode receive() throws IOException {
    StringBuilder header = new StringBuilder();
    while (header.indexOf("\r\n\r\n") < 0) {
      int next = in.read();
      if (next < 0) {
        throw new EOFException("the language server ended");
      }
      header.append((char) next);
    }
    return JSON.readTree(
        in.readNBytes(
            Integer.parseInt(
                header.toString().replaceAll("(?s).*Content-Length: (\\d+).*", "$1"))));
  }
}
