package dev.plumbline.model.pod;

import dev.plumbline.model.Choice;

/** How a pod resolves names. */
public enum DnsPolicy implements Choice {
  /** By the cluster's DNS, unless the pod is on the host's network. */
  CLUSTER_FIRST("ClusterFirst"),
  /** By the cluster's DNS, even on the host's network. */
  CLUSTER_FIRST_WITH_HOST_NET("ClusterFirstWithHostNet"),
  /** As the node does. */
  DEFAULT("Default"),
  /** By dnsConfig alone. */
  NONE("None");

  private final String text;

  DnsPolicy(String text) {
    this.text = text;
  }

  @Override
  public String text() {
    return text;
  }
}
