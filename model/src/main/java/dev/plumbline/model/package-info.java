/**
 * Argo Workflows' API, {@code argoproj.io/v1alpha1}. The CRDs, schemas and reference are generated
 * from these classes, and a record's {@code @param} lines become its fields' descriptions.
 */
@NullMarked
package dev.plumbline.model;

import org.jspecify.annotations.NullMarked;
