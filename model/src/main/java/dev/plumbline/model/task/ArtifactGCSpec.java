package dev.plumbline.model.task;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The artifacts to delete.
 *
 * @param artifactsByNode The artifacts, by node id.
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record ArtifactGCSpec(@Nullable Map<String, ArtifactNodeSpec> artifactsByNode) {}
