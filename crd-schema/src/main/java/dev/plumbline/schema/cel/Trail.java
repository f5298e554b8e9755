package dev.plumbline.schema.cel;

import dev.plumbline.schema.graph.Schema;
import dev.plumbline.schema.graph.Shape;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The part of the schema that the server takes a subexpression to be. It assumes that every path
 * starts at {@code self}, so the first step from a computed value, whatever it is, leads there.
 *
 * @param at null if the path is empty or has left the schema
 */
record Trail(View self, boolean isEmpty, @Nullable View at) {
  /** The server gives the keys of a map the size 0, as it does a boolean. */
  private static final View KEY = View.of(Schema.of(Shape.BOOLEAN));

  static Trail none(View self) {
    return new Trail(self, true, null);
  }

  Trail field(String spelling) {
    return step(view -> view.spelt(spelling));
  }

  Trail each() {
    return step(
        view -> view.type == View.Type.LIST || view.type == View.Type.MAP ? view.each() : null);
  }

  Trail key() {
    return step(view -> view.type == View.Type.MAP ? KEY : null);
  }

  @Nullable Size size() {
    return at == null ? null : Size.upTo(at.maxSize());
  }

  private Trail step(Function<View, @Nullable View> next) {
    return new Trail(self, false, isEmpty ? self : at == null ? null : next.apply(at));
  }
}
