/** The places that can hold an artifact, and the credentials for them. */
@NullMarked
package dev.plumbline.model.storage;

import org.jspecify.annotations.NullMarked;
