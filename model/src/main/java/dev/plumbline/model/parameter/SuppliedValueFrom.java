package dev.plumbline.model.parameter;

/** Marks a value that someone gives while a node is suspended. */
public record SuppliedValueFrom() {}
