/** What the controller records about a run and its nodes. */
@NullMarked
package dev.plumbline.model.status;

import org.jspecify.annotations.NullMarked;
