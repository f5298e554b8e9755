/** Templates that send an HTTP request. */
@NullMarked
package dev.plumbline.model.http;

import org.jspecify.annotations.NullMarked;
