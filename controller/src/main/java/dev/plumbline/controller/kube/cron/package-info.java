/** The shell around the planner of CronWorkflows. */
@NullMarked
package dev.plumbline.controller.kube.cron;

import org.jspecify.annotations.NullMarked;
