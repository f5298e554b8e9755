/** What the integration tests and benchmarks have in common. */
@NullMarked
package dev.plumbline.it;

import org.jspecify.annotations.NullMarked;
