/** Files that pass into, out of and between templates. */
@NullMarked
package dev.plumbline.model.artifact;

import org.jspecify.annotations.NullMarked;
