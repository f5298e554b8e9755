/** Writes the API reference as linked Markdown pages. */
@NullMarked
package dev.plumbline.maven.reference;

import org.jspecify.annotations.NullMarked;
