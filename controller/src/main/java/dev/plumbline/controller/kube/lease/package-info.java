/** Leader election by Lease. */
@NullMarked
package dev.plumbline.controller.kube.lease;

import org.jspecify.annotations.NullMarked;
