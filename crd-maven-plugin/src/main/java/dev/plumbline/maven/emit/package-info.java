/** Projections of the type graph: CRDs, OpenAPI documents and JSON Schemas. */
@NullMarked
package dev.plumbline.maven.emit;

import org.jspecify.annotations.NullMarked;
