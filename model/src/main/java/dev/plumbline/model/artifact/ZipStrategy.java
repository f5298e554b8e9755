package dev.plumbline.model.artifact;

/** Packs an artifact as a zip file. */
public record ZipStrategy() {}
