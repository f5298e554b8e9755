/** Running a template again after it fails. */
@NullMarked
package dev.plumbline.model.retry;

import org.jspecify.annotations.NullMarked;
