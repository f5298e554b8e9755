/** The controller's ConfigMap, followed as it changes. */
@NullMarked
package dev.plumbline.controller.kube.config;

import org.jspecify.annotations.NullMarked;
