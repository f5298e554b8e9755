package dev.plumbline.model.lock;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;

/**
 * A mutex and its holder.
 *
 * @param mutex The full name of the mutex.
 * @param holder The workflow or node that holds it.
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record MutexHolding(@Nullable String mutex, @Nullable String holder) {}
