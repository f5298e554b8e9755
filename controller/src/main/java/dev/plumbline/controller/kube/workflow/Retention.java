package dev.plumbline.controller.kube.workflow;

import dev.plumbline.controller.kube.client.Resource;
import dev.plumbline.controller.kube.client.Stored;
import java.util.Comparator;

/** Deletes the oldest finished workflows beyond the limits of {@code retentionPolicy}. */
record Retention(Surroundings around) {
  void enforce(String phase) {
    Integer limit = around.config().current().retention().get(phase);
    if (limit != null) {
      around.workflows().all().stream()
          .filter(workflow -> workflow.phase().equals(phase) && !workflow.isDeleting())
          .sorted(Comparator.comparing(Stored::created).thenComparing(Stored::version).reversed())
          .skip(limit)
          .forEachOrdered(old -> around.api().delete(Resource.WORKFLOW, old.key(), old.uid()));
    }
  }
}
