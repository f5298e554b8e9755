/** Turns annotations into the constraints and traits of the value that they stand on. */
@NullMarked
package dev.plumbline.maven.read.constraint;

import org.jspecify.annotations.NullMarked;
