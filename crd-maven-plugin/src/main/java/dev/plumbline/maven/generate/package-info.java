/** From a type graph to the text of every output, with no Maven and no disk. */
@NullMarked
package dev.plumbline.maven.generate;

import org.jspecify.annotations.NullMarked;
