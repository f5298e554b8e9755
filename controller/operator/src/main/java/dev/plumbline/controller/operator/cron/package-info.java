/** Carries out the plans for CronWorkflows. */
@NullMarked
package dev.plumbline.controller.operator.cron;

import org.jspecify.annotations.NullMarked;
