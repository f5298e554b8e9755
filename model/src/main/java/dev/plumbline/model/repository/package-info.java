/** Repositories, where artifacts go that name no location of their own. */
@NullMarked
package dev.plumbline.model.repository;

import org.jspecify.annotations.NullMarked;
