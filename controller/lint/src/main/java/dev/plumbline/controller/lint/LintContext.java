package dev.plumbline.controller.lint;

import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/**
 * What a manifest is checked with.
 *
 * @param workflowDefaults the controller's partial Workflow, or a missing node
 */
public record LintContext(JsonNode workflowDefaults, TemplateLookup templates, Purpose purpose) {
  /** No defaults and no other objects. */
  public static final LintContext ALONE =
      new LintContext(MissingNode.getInstance(), TemplateLookup.NONE, Purpose.OFFLINE);

  /** How much may still change before the workflow runs. */
  public enum Purpose {
    /** A referenced object that is not found may yet exist, so it draws a warning. */
    OFFLINE,
    /** A referenced object that is not found is an error. */
    ONLINE,
    /** As {@link #ONLINE}, and every parameter of the workflow must have its value. */
    RUN
  }
}
