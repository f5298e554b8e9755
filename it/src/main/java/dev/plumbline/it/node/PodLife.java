package dev.plumbline.it.node;

import java.util.Optional;

/** What the node does for one pod, from its arrival to its deletion. */
interface PodLife {
  /** Takes note of a newer version of the pod. */
  void update(Pod pod);

  /** The log of a container that has started. */
  Optional<ContainerLog> log(String container);

  /** Kills what still runs and removes the pod's files. */
  void discard();
}
