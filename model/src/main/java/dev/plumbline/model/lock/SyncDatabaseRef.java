package dev.plumbline.model.lock;

import io.fabric8.generator.annotation.Required;

/**
 * A semaphore kept in a database that several controllers share.
 *
 * @param key The name of its entry.
 */
public record SyncDatabaseRef(@Required String key) {}
