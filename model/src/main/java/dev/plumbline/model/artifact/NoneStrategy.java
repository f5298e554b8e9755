package dev.plumbline.model.artifact;

/** Stores an artifact as it is, and never unpacks it. */
public record NoneStrategy() {}
