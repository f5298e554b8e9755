/** Containers, and the settings of the pods that run them. */
@NullMarked
package dev.plumbline.model.pod;

import org.jspecify.annotations.NullMarked;
