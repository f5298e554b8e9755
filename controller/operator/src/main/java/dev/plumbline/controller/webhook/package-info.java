/** The admission webhook, which gives {@code kubectl apply} the linter's findings. */
@NullMarked
package dev.plumbline.controller.webhook;

import org.jspecify.annotations.NullMarked;
