/**
 * What the client verbs do on a cluster. Options are in {@code cli}, and text in {@code display}.
 */
@NullMarked
package dev.plumbline.controller.client;

import org.jspecify.annotations.NullMarked;
