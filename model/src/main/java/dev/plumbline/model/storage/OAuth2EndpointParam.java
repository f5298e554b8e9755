package dev.plumbline.model.storage;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.fabric8.generator.annotation.Required;
import org.jspecify.annotations.Nullable;

/**
 * A parameter of an OAuth 2 token request.
 *
 * @param key The parameter's name.
 * @param value The parameter's value.
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record OAuth2EndpointParam(@Required String key, @Nullable String value) {}
