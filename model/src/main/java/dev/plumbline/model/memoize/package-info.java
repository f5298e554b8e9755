/** Reusing the outputs of an earlier run. */
@NullMarked
package dev.plumbline.model.memoize;

import org.jspecify.annotations.NullMarked;
