/** A Kubernetes cluster on loopback: real servers, and a stand-in for the node. */
@NullMarked
package dev.plumbline.it.cluster;

import org.jspecify.annotations.NullMarked;
