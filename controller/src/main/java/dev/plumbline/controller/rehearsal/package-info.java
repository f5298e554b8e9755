/** A trial run from which the launcher learns which classes to archive for a quick start. */
@NullMarked
package dev.plumbline.controller.rehearsal;

import org.jspecify.annotations.NullMarked;
