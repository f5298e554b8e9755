package dev.plumbline.model.template;

import dev.plumbline.annotations.Literal;
import io.fabric8.generator.annotation.Pattern;
import io.fabric8.generator.annotation.Size;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * The name of a template, step or task. It becomes part of node and pod names, so it holds no tag.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE_USE)
@Literal
@Pattern("^[a-zA-Z0-9][-a-zA-Z0-9]*$")
@Size(max = 128)
@interface ElementName {}
