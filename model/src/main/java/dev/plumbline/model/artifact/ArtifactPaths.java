package dev.plumbline.model.artifact;

import com.fasterxml.jackson.annotation.JsonUnwrapped;

/**
 * A stored folder whose keys a data template lists.
 *
 * @param artifact The folder.
 */
public record ArtifactPaths(@JsonUnwrapped Artifact artifact) {}
