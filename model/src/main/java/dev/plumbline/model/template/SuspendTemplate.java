package dev.plumbline.model.template;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;

/**
 * A pause.
 *
 * @param duration When to go on unasked, such as 10m. A bare integer means seconds.
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record SuspendTemplate(@Nullable String duration) {}
