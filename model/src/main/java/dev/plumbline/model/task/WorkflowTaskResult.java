package dev.plumbline.model.task;

import dev.plumbline.annotations.Placeholders;
import dev.plumbline.annotations.RequiredFields;
import dev.plumbline.model.Argo;
import dev.plumbline.model.parameter.Outputs;
import dev.plumbline.model.status.NodePhase;
import io.fabric8.kubernetes.api.model.Namespaced;
import io.fabric8.kubernetes.client.CustomResource;
import io.fabric8.kubernetes.model.annotation.Group;
import io.fabric8.kubernetes.model.annotation.Plural;
import io.fabric8.kubernetes.model.annotation.Version;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a pod reports about its node, named after the node's id. It has no spec or status. */
@Group(Argo.GROUP)
@Version(Argo.VERSION)
@Plural("workflowtaskresults")
@RequiredFields("metadata")
@Placeholders
public final class WorkflowTaskResult extends CustomResource<Void, Void> implements Namespaced {
  /** How far the node has come. */
  private @Nullable NodePhase phase;

  /** Why the node is in that phase. */
  private @Nullable String message;

  /** The outputs that the node gave. */
  private @Nullable Outputs outputs;

  /** Work done and work in all, as N/M. */
  private @Nullable String progress;

  public @Nullable NodePhase getPhase() {
    return phase;
  }

  public void setPhase(@Nullable NodePhase phase) {
    this.phase = phase;
  }

  public @Nullable String getMessage() {
    return message;
  }

  public void setMessage(@Nullable String message) {
    this.message = message;
  }

  public @Nullable Outputs getOutputs() {
    return outputs;
  }

  public void setOutputs(@Nullable Outputs outputs) {
    this.outputs = outputs;
  }

  public @Nullable String getProgress() {
    return progress;
  }

  public void setProgress(@Nullable String progress) {
    this.progress = progress;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof WorkflowTaskResult that
        && super.equals(that)
        && phase == that.phase
        && Objects.equals(message, that.message)
        && Objects.equals(outputs, that.outputs)
        && Objects.equals(progress, that.progress);
  }

  @Override
  public int hashCode() {
    return Objects.hash(super.hashCode(), phase, message, outputs, progress);
  }
}
