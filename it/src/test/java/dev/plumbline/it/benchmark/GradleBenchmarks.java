package dev.plumbline.it.benchmark;

import dev.plumbline.it.plugin.Gradle;
import dev.plumbline.it.plugin.UserProject;
import dev.plumbline.testcluster.host.Folders;
import dev.plumbline.testing.Shared;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Times {@code generateCrds} after each edit of a model, in one daemon with Gradle's defaults. */
final class GradleBenchmarks {
  private static final int WARM_UPS = 5;
  private static final int RUNS = 7;
  private static final String SOURCE = "src/main/java/Runner.java";
  private static final String SPEC = "class Spec {";

  /** Prints each task's time as Gradle counts it, so with the hashing of inputs and outputs. */
  private static final String TIMER =
      """
      import javax.inject.Inject
      import org.gradle.api.services.BuildServiceParameters
      import org.gradle.tooling.events.FinishEvent
      import org.gradle.tooling.events.OperationCompletionListener

      abstract class TaskTimer implements BuildService<BuildServiceParameters.None>, OperationCompletionListener {
        void onFinish(FinishEvent task) {
          println "${task.descriptor.name} took ${task.result.endTime - task.result.startTime} ms"
        }
      }
      interface Listeners { @Inject BuildEventsListenerRegistry getRegistry() }
      objects.newInstance(Listeners).registry.onTaskCompletion(gradle.sharedServices.registerIfAbsent('timer', TaskTimer) {})
      """;

  /** Only a task that wrote files counts. */
  private static final Pattern TIME =
      Pattern.compile(" [1-9]\\d* written, .*:generateCrds took (\\d+) ms", Pattern.DOTALL);

  private GradleBenchmarks() {}

  static void run(Table table) {
    String model = Folders.read(Shared.path("cases/generator/pod-template/Runner.java"));
    Path folder = Folders.temporary("benchmark");
    try (Gradle gradle = new Gradle(9, List.of())) {
      UserProject project =
          gradle
              .project(folder)
              .write("build.gradle", Gradle.JAVA_BUILD + TIMER)
              .write(SOURCE, model);
      Samples times = new Samples("s");
      for (int run = 0; run < WARM_UPS + RUNS; run++) {
        project.edit(SOURCE, SPEC, SPEC + "\n/** A new field. */ public String field" + run + ";");
        double seconds = seconds(gradle.passes(project, "generateCrds"));
        if (run >= WARM_UPS) {
          times.add(seconds);
        }
      }
      table.limit("Gradle, a model edit under a warm daemon, pod-template", times, 0.3, "s");
    } finally {
      Folders.delete(folder);
    }
  }

  private static double seconds(String log) {
    Matcher time = TIME.matcher(log);
    if (!time.find()) {
      throw new IllegalStateException("generateCrds wrote nothing in:\n" + log);
    }
    return Long.parseLong(time.group(1)) / 1000.0;
  }
}
