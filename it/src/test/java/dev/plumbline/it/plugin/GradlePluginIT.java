package dev.plumbline.it.plugin;

import static dev.plumbline.it.plugin.Gradle.JAVA_BUILD;
import static dev.plumbline.it.plugin.Gradle.PLUGIN;
import static dev.plumbline.it.plugin.UserProject.MINIMAL;
import static dev.plumbline.it.plugin.UserProject.QUEUE_CRD;
import static dev.plumbline.it.plugin.UserProject.QUEUE_SOURCE;
import static dev.plumbline.it.plugin.UserProject.tree;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.testcluster.host.Folders;
import java.io.IOException;
import java.nio.file.Path;
import java.util.jar.JarFile;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Real Gradle builds, all with the build cache and the configuration cache. */
@DisabledIfSystemProperty(named = "quick", matches = ".*")
class GradlePluginIT {
  private static final String MANIFEST =
      "{apiVersion: example.com/v1, kind: Queue, metadata: {name: a}, spec: {topic: t}}";

  @AutoClose private static final Gradle gradle = new Gradle(9);

  @TempDir Path scratch;

  private UserProject javaProject(String folder, String more) {
    return gradle
        .project(scratch.resolve(folder))
        .copyFromMinimal(QUEUE_SOURCE)
        .write("build.gradle", JAVA_BUILD + more);
  }

  @Test
  void writesTheSameBytesAsMavenAndThenRests() throws IOException {
    UserProject project = javaProject("an operator", "");

    assertThat(gradle.passes(project, "generateCrds"))
        .contains(" written, ")
        .doesNotContainIgnoringCase("deprecated", "warning");
    assertThat(tree(project.path("build/crd"))).isEqualTo(tree(MINIMAL.resolve("target/crd")));
    assertThat(gradle.passes(project, "generateCrds"))
        .contains("Reusing configuration cache", ":generateCrds UP-TO-DATE");
  }

  @Test
  @Tag("exhaustive")
  void gradleEightWritesTheSameBytes() throws IOException {
    try (Gradle eight = new Gradle(8)) {
      UserProject project =
          eight.project(scratch).copyFromMinimal(QUEUE_SOURCE).write("build.gradle", JAVA_BUILD);

      assertThat(eight.passes(project, "generateCrds", "checkCrds")).contains("is up to date");
      assertThat(tree(project.path("build/crd"))).isEqualTo(tree(MINIMAL.resolve("target/crd")));
    }
  }

  @Test
  @Tag("exhaustive")
  void theBuildCacheServesAnotherCheckoutAndSeesEveryInput() throws IOException {
    String settings = "crd { inclusions { groups = ['example.com'] } }";
    UserProject first = javaProject("first", settings);
    UserProject second = javaProject("second", settings);
    gradle.passes(first, "generateCrds");

    assertThat(gradle.passes(second, "generateCrds")).contains(":generateCrds FROM-CACHE");
    assertThat(tree(second.path("build/crd"))).isEqualTo(tree(first.path("build/crd")));

    // Only a comment changes, so the classes stay the same.
    gradle.passes(second.edit(QUEUE_SOURCE, "Where the", "Whence the"), "generateCrds");
    assertThat(second.path("build/crd/" + QUEUE_CRD)).content().contains("Whence the");

    gradle.passes(second, "generateCrds", "-Pcrd.outputs=crds");
    assertThat(tree(second.path("build/crd")))
        .containsOnlyKeys(".crd-files", "crds/Kustomization", QUEUE_CRD);

    assertThat(
            gradle.fails(
                second.edit(QUEUE_SOURCE, "@Default(\"2\")", "@Default(\"[1\")"), "generateCrds"))
        .containsPattern("Queue.java:\\d+.* error .*workers");
  }

  @Test
  @Tag("exhaustive")
  void theThreeGatesPassRestAndFail() {
    UserProject project =
        javaProject(
                "gates",
                """
                crd {
                  outputDirectory = layout.projectDirectory.dir('checked-in')
                  outputs = ['crds', 'openapi']
                  manifests = ['deploy/**/*.yaml']
                  baseline = ['released']
                }
                """)
            .write("deploy/a/queue.yaml", MANIFEST)
            .write("checked-in/README.md", "The user's own.")
            .write("released/q.yaml", Folders.read(MINIMAL.resolve("target/crd/" + QUEUE_CRD)));
    String[] gates = {"--continue", "checkCrds", "validateManifests", "checkCrdCompatibility"};

    assertThat(gradle.passes(project, "checkCrds", "generateCrds")).contains("is up to date");
    assertThat(gradle.passes(project, gates))
        .contains("Documents: 1 checked", "Compatible with released")
        .doesNotContain("generateCrds", "SLF4J");
    assertThat(gradle.passes(project, gates))
        .contains(
            "checkCrds UP-TO-DATE",
            "validateManifests UP-TO-DATE",
            "checkCrdCompatibility UP-TO-DATE");

    project.write("deploy/new.yaml", MANIFEST.replace("topic", "topik"));
    assertThat(gradle.fails(project, gates)).contains("new.yaml:1", "did you mean \"topic\"?");

    project.edit(QUEUE_SOURCE, "@Min(1)", "@Min(2)");
    assertThat(gradle.fails(project, gates))
        .contains(QUEUE_CRD + " is stale", "Run generateCrds", "compat.bound-narrowed");
    assertThat(project.path("checked-in/README.md")).exists();
  }

  @Test
  @Tag("exhaustive")
  void anotherProjectIsScannedAndItsCrdsGoIntoTheJar() throws IOException {
    UserProject project =
        gradle
            .project(scratch, "api", "operator", "empty")
            .write("api/build.gradle", JAVA_BUILD)
            .write("api/" + QUEUE_SOURCE, Folders.read(MINIMAL.resolve(QUEUE_SOURCE)))
            .write("empty/build.gradle", JAVA_BUILD)
            .write(
                "operator/build.gradle",
                JAVA_BUILD
                    + """
                    dependencies { implementation project(':api') }
                    crd { scanDependencies = ['example:api']; fabric8 = true }
                    """);

    assertThat(gradle.passes(project, "--parallel", "assemble", ":empty:generateCrds"))
        .contains("No custom resource in this module")
        .doesNotContain(":api:generateCrds", "warning");
    try (JarFile jar = new JarFile(project.path("operator/build/libs/operator.jar").toFile())) {
      assertThat(jar.getInputStream(jar.getEntry("META-INF/fabric8/queues.example.com-v1.yml")))
          .hasContent(Folders.read(MINIMAL.resolve("target/crd/" + QUEUE_CRD)));
    }
  }

  @Test
  @Tag("exhaustive")
  void aPublishedJarIsScannedWithItsSourcesAndServesAsABaseline() {
    UserProject api =
        javaProject(
                "api",
                """
                version = '1'
                java { withSourcesJar() }
                crd { fabric8 = true }
                publishing {
                  publications { jar(MavenPublication) { from components.java } }
                  repositories { maven { url = uri('../repository') } }
                }
                """)
            .edit("build.gradle", "id 'java-library';", "id 'java-library'; id 'maven-publish';");
    gradle.passes(api, "publish");
    String repositories = "repositories { maven { url = uri('../repository') }; mavenCentral() }\n";

    UserProject user =
        gradle
            .project(scratch.resolve("user"))
            .edit("settings.gradle", "'operator'", "'user'")
            .write(
                "build.gradle",
                JAVA_BUILD
                    + repositories
                    + "dependencies { implementation 'example:operator:1' }\n"
                    + "crd { scanDependencies = ['example:operator'] }");
    gradle.passes(user, "generateCrds");
    assertThat(user.path("build/crd/" + QUEUE_CRD))
        .hasSameTextualContentAs(MINIMAL.resolve("target/crd/" + QUEUE_CRD));

    // The next release of the same project, which must not be compared with itself.
    api.edit(QUEUE_SOURCE, "@Min(1)", "@Min(2)")
        .edit("build.gradle", "version = '1'", "version = '2'\n" + repositories);
    assertThat(gradle.fails(api, "checkCrdCompatibility", "-Pcrd.baseline=example:operator:1"))
        .contains("compat.bound-narrowed");
  }

  @Test
  @Tag("exhaustive")
  void existingCrdsNeedNoJavaPlugin() {
    UserProject project =
        gradle
            .project(scratch)
            .write("api/q.yaml", Folders.read(MINIMAL.resolve("target/crd/" + QUEUE_CRD)))
            .write("build.gradle", "plugins { " + PLUGIN + " }\ncrd { from.setFrom('api') }");

    gradle.passes(project, "generateCrds", "-Pcrd.ide");

    assertThat(project.path("build/crd/jsonschema/example.com/queue_v1.json")).exists();
    assertThat(project.path(".vscode/settings.json")).content().contains("build/crd/jsonschema");
  }

  @Test
  @Tag("exhaustive")
  void aToolchainMayBeNewerThanTheDaemon() throws IOException {
    UserProject.Jdk jdk = UserProject.newerJdk();
    UserProject project =
        javaProject(
            "newer",
            "java.toolchain.languageVersion = JavaLanguageVersion.of(" + jdk.version() + ")");

    assertThat(
            gradle.passes(
                project,
                "generateCrds",
                "checkCrds",
                "-Porg.gradle.java.installations.paths=" + jdk.home()))
        .contains(" written, ", "is up to date");
    assertThat(tree(project.path("build/crd"))).isEqualTo(tree(MINIMAL.resolve("target/crd")));
  }

  @Test
  @Tag("exhaustive")
  void aProjectMayBeAllKotlin() {
    UserProject project =
        gradle
            .project(scratch)
            .write(
                "build.gradle.kts",
                """
                plugins {
                  kotlin("jvm") version "2.2.21"
                  id("dev.plumbline.crd") version "%s"
                }
                dependencies { implementation("io.fabric8:kubernetes-client-api:%s") }
                crd {
                  outputs = listOf("crds")
                  exclusions { versions = listOf("v2") }
                }
                """
                    .formatted(UserProject.VERSION, UserProject.FABRIC8_VERSION))
            .write(
                "src/main/kotlin/Queue.kt",
                """
                package example
                import io.fabric8.kubernetes.client.CustomResource
                import io.fabric8.kubernetes.model.annotation.*

                @Group("example.com") @Version("v1")
                class Queue : CustomResource<QueueSpec, Void>()

                /** @property topic Where the messages come from. */
                data class QueueSpec(val topic: String, val isFast: Boolean = false)
                """);

    gradle.passes(project, "generateCrds");

    assertThat(project.path("build/crd/" + QUEUE_CRD))
        .content()
        .contains("Where the messages come from.", "isFast:")
        .containsPattern("required:\\s+- topic");
  }
}
