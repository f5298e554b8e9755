package dev.plumbline.model.storage;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;

/**
 * Options for a bucket that is created on demand.
 *
 * @param objectLocking Whether the bucket has object locking.
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record CreateS3BucketOptions(@Nullable Boolean objectLocking) {}
