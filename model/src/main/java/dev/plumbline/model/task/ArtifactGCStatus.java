package dev.plumbline.model.task;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The results of deleting artifacts.
 *
 * @param artifactResultsByNode The results, by node id.
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record ArtifactGCStatus(
    @Nullable Map<String, ArtifactResultNodeStatus> artifactResultsByNode) {}
