package dev.plumbline.model.pod;

import io.fabric8.generator.annotation.Required;

/**
 * How an executor plugin runs.
 *
 * @param sidecar The sidecar that serves the plugin.
 */
public record ExecutorPluginSpec(@Required ExecutorPluginSidecar sidecar) {}
