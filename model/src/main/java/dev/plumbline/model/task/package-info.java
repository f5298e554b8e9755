/** The kinds through which the controller and its pods exchange work and results. */
@NullMarked
package dev.plumbline.model.task;

import org.jspecify.annotations.NullMarked;
