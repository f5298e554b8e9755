/** A Kubernetes cluster on loopback: etcd, the API server, its controllers and S3. */
@NullMarked
package dev.plumbline.it.cluster;

import org.jspecify.annotations.NullMarked;
