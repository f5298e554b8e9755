package dev.plumbline.model.template;

import dev.plumbline.model.artifact.Artifact;
import io.fabric8.generator.annotation.Required;

/**
 * The source of a resource template's manifest.
 *
 * @param artifact The input artifact that holds it.
 */
public record ManifestFrom(@Required Artifact artifact) {}
