/** The values that templates take and give. */
@NullMarked
package dev.plumbline.model.parameter;

import org.jspecify.annotations.NullMarked;
