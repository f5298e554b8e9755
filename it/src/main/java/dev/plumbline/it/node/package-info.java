/**
 * A stand-in for the scheduler and the kubelet. It runs containers as processes under bubblewrap,
 * with the host's tools in place of the image. It knows pods, not workflows.
 */
@NullMarked
package dev.plumbline.it.node;

import org.jspecify.annotations.NullMarked;
