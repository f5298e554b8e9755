package dev.plumbline.controller.cli;

import dev.plumbline.controller.client.SubmitOverrides;
import dev.plumbline.controller.kube.Resource;
import dev.plumbline.controller.view.CronWorkflowView;
import dev.plumbline.controller.view.Trees;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.node.ObjectNode;

/** The verbs below {@code cron} that templates do not have in the same form. */
final class CronVerbs {
  private CronVerbs() {}

  static final class Adjustments {
    @Mixin private final OverrideOptions changes = new OverrideOptions();

    @Option(
        names = "--schedule",
        paramLabel = "CRON",
        description =
            "Use this cron expression instead of the schedules in the manifest. May be repeated.")
    private List<String> schedules = new ArrayList<>();

    void applyTo(List<ObjectNode> crons) {
      SubmitOverrides overrides = changes.overrides();
      for (ObjectNode cron : crons) {
        overrides.applyTo(cron);
        if (!schedules.isEmpty() && CronWorkflowView.of(cron).specJson().isObject()) {
          CronWorkflowView.of(cron).spec().setSchedules(Trees.array(schedules));
        }
      }
    }
  }

  @Command(name = "create")
  static final class Create extends StoreVerb.Create {
    @Mixin private final Adjustments adjustments = new Adjustments();

    @Override
    void adjust(List<ObjectNode> crons) {
      adjustments.applyTo(crons);
    }
  }

  @Command(name = "update")
  static final class Update extends StoreVerb.Update {
    @Mixin private final Adjustments adjustments = new Adjustments();

    @Override
    void adjust(List<ObjectNode> crons) {
      adjustments.applyTo(crons);
    }
  }

  private abstract static class Switch extends ClientVerb {
    @Parameters(
        paramLabel = "NAME",
        arity = "1..*",
        description = "The names of the CronWorkflows.")
    private List<String> names = new ArrayList<>();

    final void set(boolean suspend, String participle) {
      Resource cron = Resource.CRON_WORKFLOW;
      forEach(
          names,
          name -> {
            backend().suspendSchedule(backend().key(cron, name), suspend);
            out().println("CronWorkflow '" + name + "' " + participle);
          });
    }
  }

  @Command(
      name = "suspend",
      description =
          "Suspend CronWorkflows, so that they start no workflows until they are resumed.")
  static final class Suspend extends Switch {
    @Override
    void run() {
      set(true, "suspended");
    }
  }

  @Command(name = "resume", description = "Resume suspended CronWorkflows.")
  static final class Resume extends Switch {
    @Override
    void run() {
      set(false, "resumed");
    }
  }
}
