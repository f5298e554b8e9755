package dev.plumbline.model.storage;

import io.fabric8.generator.annotation.Required;

/**
 * A file whose content is in the manifest, for inputs only.
 *
 * @param data The content.
 */
public record RawArtifact(@Required String data) {}
