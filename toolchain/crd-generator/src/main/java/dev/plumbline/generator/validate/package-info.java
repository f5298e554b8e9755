/** Internal. Validates a project's manifests against its model. */
@NullMarked
package dev.plumbline.generator.validate;

import org.jspecify.annotations.NullMarked;
