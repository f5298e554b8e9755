package dev.plumbline.model.template;

import dev.plumbline.annotations.AtMostOneOf;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * This use of {@link Template} has at most one body. The rule is not on the class because {@code
 * templateDefaults} may hold several.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE_USE)
@AtMostOneOf({
  "container",
  "containerSet",
  "script",
  "resource",
  "steps",
  "dag",
  "suspend",
  "data",
  "http",
  "plugin"
})
public @interface OneBody {}
