/** Workflows, and the two kinds of template that share their spec. */
@NullMarked
package dev.plumbline.model.workflow;

import org.jspecify.annotations.NullMarked;
