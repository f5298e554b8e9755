/** The rate limit that the controller and the server share. */
@NullMarked
package dev.plumbline.controller.rate;

import org.jspecify.annotations.NullMarked;
