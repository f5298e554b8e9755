package dev.plumbline.controller.cli;

import dev.plumbline.controller.display.DefinitionDisplay;
import dev.plumbline.controller.kube.Resource;
import picocli.CommandLine.Command;

/** A group of verbs for one kind of object from which workflows are made. */
@Command(
    subcommands = {
      DefinitionVerb.Get.class,
      DefinitionVerb.ListAll.class,
      DefinitionVerb.Delete.class
    })
abstract class DefinitionGroup {
  private final Resource resource;

  DefinitionGroup(Resource resource) {
    this.resource = resource;
  }

  Resource resource() {
    return resource;
  }

  DefinitionDisplay display() {
    return resource == Resource.CRON_WORKFLOW
        ? DefinitionDisplay.SCHEDULES
        : DefinitionDisplay.TEMPLATES;
  }

  @Command(
      name = "template",
      description = "Manage WorkflowTemplates.",
      subcommands = {StoreVerb.Create.class, StoreVerb.Update.class, Templates.Lint.class})
  static final class Templates extends DefinitionGroup {
    Templates() {
      super(Resource.WORKFLOW_TEMPLATE);
    }

    @Command(name = "lint", description = "Check the WorkflowTemplates in files for errors.")
    static final class Lint extends LintCommand {
      Lint() {
        super("WorkflowTemplate");
      }
    }
  }

  @Command(
      name = "cluster-template",
      description = "Manage ClusterWorkflowTemplates.",
      subcommands = {StoreVerb.Create.class, StoreVerb.Update.class, ClusterTemplates.Lint.class})
  static final class ClusterTemplates extends DefinitionGroup {
    ClusterTemplates() {
      super(Resource.CLUSTER_WORKFLOW_TEMPLATE);
    }

    @Command(name = "lint", description = "Check the ClusterWorkflowTemplates in files for errors.")
    static final class Lint extends LintCommand {
      Lint() {
        super("ClusterWorkflowTemplate");
      }
    }
  }

  @Command(
      name = "cron",
      description = "Manage CronWorkflows.",
      subcommands = {
        CronVerbs.Create.class,
        CronVerbs.Update.class,
        Schedules.Lint.class,
        CronVerbs.Suspend.class,
        CronVerbs.Resume.class,
        BackfillCommand.class
      })
  static final class Schedules extends DefinitionGroup {
    Schedules() {
      super(Resource.CRON_WORKFLOW);
    }

    @Command(name = "lint", description = "Check the CronWorkflows in files for errors.")
    static final class Lint extends LintCommand {
      Lint() {
        super("CronWorkflow");
      }
    }
  }
}
