/** Mutexes and semaphores, which limit what runs at once across workflows. */
@NullMarked
package dev.plumbline.model.lock;

import org.jspecify.annotations.NullMarked;
