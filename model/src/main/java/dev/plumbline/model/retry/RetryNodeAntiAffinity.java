package dev.plumbline.model.retry;

/** Keeps a retry off the hosts of earlier attempts. */
public record RetryNodeAntiAffinity() {}
