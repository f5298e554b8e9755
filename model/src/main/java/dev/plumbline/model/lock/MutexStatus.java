package dev.plumbline.model.lock;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The mutexes of a workflow.
 *
 * @param holding Those that it holds.
 * @param waiting Those that it waits for.
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record MutexStatus(
    @Nullable List<MutexHolding> holding, @Nullable List<MutexHolding> waiting) {}
