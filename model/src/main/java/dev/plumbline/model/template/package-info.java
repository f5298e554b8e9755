/** Templates, and the steps and tasks that call them. */
@NullMarked
package dev.plumbline.model.template;

import org.jspecify.annotations.NullMarked;
