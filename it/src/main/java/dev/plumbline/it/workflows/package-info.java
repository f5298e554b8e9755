/** The test cluster, fitted out to run workflows. */
@NullMarked
package dev.plumbline.it.workflows;

import org.jspecify.annotations.NullMarked;
