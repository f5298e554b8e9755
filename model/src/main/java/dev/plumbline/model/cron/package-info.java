/** Workflows that start on a schedule. */
@NullMarked
package dev.plumbline.model.cron;

import org.jspecify.annotations.NullMarked;
