/** The type graph of a Kubernetes API, and a validator that checks manifests against it. */
@NullMarked
package dev.plumbline.schema;

import org.jspecify.annotations.NullMarked;
