package dev.plumbline.model.status;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;

/**
 * The role of a node under its parent.
 *
 * @param retried Whether it is an attempt of a Retry node.
 * @param hooked Whether it is a hook or an exit handler.
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record NodeFlag(@Nullable Boolean retried, @Nullable Boolean hooked) {}
