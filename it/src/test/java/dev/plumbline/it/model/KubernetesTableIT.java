package dev.plumbline.it.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.testcluster.TestCluster;
import org.junit.jupiter.api.Test;

class KubernetesTableIT {
  @Test
  void theTableOfBuiltInTypesIsWhatTheServerPublishes() throws Exception {
    try (TestCluster cluster = TestCluster.start()) {
      String published = KubernetesTable.of(cluster);
      if (Boolean.getBoolean("refresh")) {
        KubernetesTable.write(published);
      }
      assertThat(KubernetesTable.FILE)
          .as("refresh it as CONTRIBUTING.md says")
          .hasContent(published);
    }
  }
}
