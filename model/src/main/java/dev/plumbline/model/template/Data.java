package dev.plumbline.model.template;

import io.fabric8.generator.annotation.Required;
import java.util.List;

/**
 * Lists stored artifacts and transforms the list into a result.
 *
 * @param source What to list.
 * @param transformation The steps to apply, in order.
 */
public record Data(
    @Required DataSource source, @Required List<TransformationStep> transformation) {}
