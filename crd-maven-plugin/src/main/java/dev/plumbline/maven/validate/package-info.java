/** Judges a project's manifests against its model. */
@NullMarked
package dev.plumbline.maven.validate;

import org.jspecify.annotations.NullMarked;
