/** Workflows that start on an event. */
@NullMarked
package dev.plumbline.model.event;

import org.jspecify.annotations.NullMarked;
