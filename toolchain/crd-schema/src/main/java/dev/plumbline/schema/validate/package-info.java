/**
 * Validates an object offline, as the API server would. Start at {@link
 * dev.plumbline.schema.validate.Validator}.
 */
@NullMarked
package dev.plumbline.schema.validate;

import org.jspecify.annotations.NullMarked;
