/** Gathers a workflow's snapshot for the planner, and carries out the plan. */
@NullMarked
package dev.plumbline.controller.operator.workflow;

import org.jspecify.annotations.NullMarked;
