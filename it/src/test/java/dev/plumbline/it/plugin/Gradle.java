package dev.plumbline.it.plugin;

import dev.plumbline.testcluster.host.Command;
import dev.plumbline.testcluster.host.Folders;
import dev.plumbline.testcluster.host.Tools;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A real Gradle, with a daemon and a build cache that no one else uses. */
public final class Gradle implements AutoCloseable {
  static final String PLUGIN = "id 'dev.plumbline.crd' version '" + UserProject.VERSION + "'";

  /** The build script of a Java project with a model. */
  public static final String JAVA_BUILD =
      """
      plugins { id 'java-library'; %s }
      group = 'example'
      dependencies {
        api 'io.fabric8:kubernetes-client-api:%s'
        compileOnly 'io.fabric8:generator-annotations:%2$s'
      }
      """
          .formatted(PLUGIN, UserProject.FABRIC8_VERSION);

  /** Both caches, since a plugin can break either, and a JVM that starts quickly. */
  private static final List<String> FOR_TESTS =
      List.of(
          "--build-cache",
          "--configuration-cache",
          "--no-watch-fs",
          "-Dorg.gradle.jvmargs=-Xmx1g -XX:TieredStopAtLevel=1 -XX:+UseSerialGC");

  private final List<String> options;
  private final Path installation;
  private final Path scratch = Folders.temporary("gradle");

  Gradle(int majorVersion) {
    this(majorVersion, FOR_TESTS);
  }

  public Gradle(int majorVersion, List<String> options) {
    this.options = options;
    installation = Tools.ofThisMachine().condaPackage("gradle=" + majorVersion, "gradle");
  }

  /** Writes a project's settings, with the plugin from the local repository. */
  public UserProject project(Path root, String... modules) {
    StringBuilder settings =
        new StringBuilder(
            """
            pluginManagement { repositories { %s; mavenCentral() } }
            dependencyResolutionManagement { repositories { mavenCentral(); mavenLocal() } }
            buildCache { local { directory = '%s' } }
            rootProject.name = 'operator'
            """
                .formatted(
                    "mavenLocal { content { includeGroupAndSubgroups 'dev.plumbline' } }",
                    scratch.resolve("build-cache")));
    List.of(modules).forEach(module -> settings.append("include '" + module + "'\n"));
    return new UserProject(root).write("settings.gradle", settings.toString());
  }

  /** The log of a build that must pass. */
  public String passes(UserProject project, String... arguments) {
    Command.Result result = run(project.root(), arguments);
    result.orThrow();
    return result.output();
  }

  /** The log of a build that must fail. */
  String fails(UserProject project, String... arguments) {
    Command.Result result = run(project.root(), arguments);
    if (result.ok()) {
      throw new AssertionError("the build passed: " + result.output());
    }
    return result.output();
  }

  private Command.Result run(Path folder, String... arguments) {
    List<String> command =
        new ArrayList<>(
            List.of(
                installation.resolve("bin/gradle").toString(),
                "--console=plain",
                "--warning-mode=all",
                "-Dorg.gradle.welcome=never",
                "-Dmaven.repo.local=" + UserProject.REPOSITORY,
                "-Dorg.gradle.daemon.registry.base=" + scratch.resolve("daemon"),
                // Should the test's JVM be killed, the daemon still ends.
                "-Dorg.gradle.daemon.idletimeout=120000",
                "-Porg.gradle.java.installations.auto-download=false",
                "-Pkotlin.compiler.execution.strategy=in-process"));
    command.addAll(options);
    command.addAll(List.of(arguments));
    ProcessBuilder gradle = new ProcessBuilder(command).directory(folder.toFile());
    gradle.environment().put("JAVA_HOME", System.getProperty("java.home"));
    gradle.environment().put("GRADLE_OPTS", "-XX:TieredStopAtLevel=1");
    // Downloads are kept from one run of the tests to the next.
    gradle
        .environment()
        .put("GRADLE_USER_HOME", installation.resolveSibling("gradle-user-home").toString());
    return Command.run(gradle, "");
  }

  @Override
  public void close() {
    run(scratch, "--stop").orThrow();
    Folders.delete(scratch);
  }
}
