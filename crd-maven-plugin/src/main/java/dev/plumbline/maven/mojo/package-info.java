/** The plugin's goals: Maven's settings in, findings and files out. */
@NullMarked
package dev.plumbline.maven.mojo;

import org.jspecify.annotations.NullMarked;
