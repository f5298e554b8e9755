/** Finds what a release breaks of the one before it, and a manifest that shows each break. */
@NullMarked
package dev.plumbline.maven.compat;

import org.jspecify.annotations.NullMarked;
