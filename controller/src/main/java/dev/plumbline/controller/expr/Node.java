package dev.plumbline.controller.expr;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A part of a parsed expression. */
sealed interface Node {
  @Nullable Object evaluate(Evaluation in);

  record Literal(@Nullable Object value) implements Node {
    @Override
    public @Nullable Object evaluate(Evaluation in) {
      return value;
    }
  }

  record ListOf(List<Node> items) implements Node {
    @Override
    public @Nullable Object evaluate(Evaluation in) {
      List<@Nullable Object> list = new ArrayList<>();
      items.forEach(item -> list.add(in.valueOf(item)));
      return in.paid(list);
    }
  }

  record MapOf(List<Map.Entry<Node, Node>> entries) implements Node {
    @Override
    public @Nullable Object evaluate(Evaluation in) {
      Map<String, @Nullable Object> map = new TreeMap<>();
      for (Map.Entry<Node, Node> entry : entries) {
        map.put(Values.text(in.valueOf(entry.getKey())), in.valueOf(entry.getValue()));
      }
      return in.paid(map);
    }
  }

  record Local(String name) implements Node {
    @Override
    public @Nullable Object evaluate(Evaluation in) {
      return in.local(name);
    }
  }

  record Let(String name, Node value, Node body) implements Node {
    @Override
    public @Nullable Object evaluate(Evaluation in) {
      return in.bind(name, in.valueOf(value)).valueOf(body);
    }
  }

  /** One {@code .key}, {@code [key]} or, if optional, {@code ?.key}. */
  record Step(Node key, boolean optional) {}

  /** A variable of the scope. Its flat name is the root and as many of the steps as it takes. */
  record Variable(String root, List<Step> steps) implements Node {
    @Override
    public @Nullable Object evaluate(Evaluation in) {
      List<String> names = new ArrayList<>(List.of(root));
      for (Step step : steps) {
        if (!(in.valueOf(step.key()) instanceof String key)) {
          break;
        }
        String name = names.get(names.size() - 1) + '.' + key;
        in.budget().spendOn(name);
        names.add(name);
      }
      int last = names.size() - 1;
      for (int used = last; used >= 0; used--) {
        String name = names.get(used);
        Object found = used == last ? in.scope().findNested(name) : in.scope().find(name);
        if (found instanceof String && used < last) {
          // Such as workflow.labels, which is set together with every label.
          throw new UnknownVariable(names.get(last), true);
        } else if (found != null) {
          return Scope.ABSENT.equals(found)
              ? null
              : Access.follow(found, steps.subList(used, steps.size()), in);
        }
      }
      throw new UnknownVariable(names.get(last), false);
    }
  }

  record Access(Node target, List<Step> steps) implements Node {
    @Override
    public @Nullable Object evaluate(Evaluation in) {
      return follow(in.valueOf(target), steps, in);
    }

    static @Nullable Object follow(@Nullable Object start, List<Step> steps, Evaluation in) {
      Object value = start;
      for (Step step : steps) {
        if (value == null && step.optional()) {
          return null;
        }
        value = Values.member(value, in.valueOf(step.key()));
      }
      return value;
    }
  }

  /** An operand whose author allows for nil, so a variable that will never be known is nil. */
  record MayBeNil(Node operand) implements Node {
    @Override
    public @Nullable Object evaluate(Evaluation in) {
      try {
        return in.valueOf(operand);
      } catch (UnknownVariable unknown) {
        if (in.provisional() && !unknown.isSettled()) {
          throw unknown;
        }
        return null;
      }
    }
  }

  record Slice(Node target, Node from, Node to) implements Node {
    @Override
    public @Nullable Object evaluate(Evaluation in) {
      return in.paid(
          Values.slice(
              in.valueOf(target),
              Values.integer(in.valueOf(from)),
              Values.integer(in.valueOf(to))));
    }
  }

  record Not(Node operand) implements Node {
    @Override
    public Object evaluate(Evaluation in) {
      return !Values.truth(in.valueOf(operand));
    }
  }

  record Binary(String operator, Node left, Node right) implements Node {
    @Override
    public @Nullable Object evaluate(Evaluation in) {
      Object first = in.valueOf(left);
      return switch (operator) {
        case "&&", "and" -> Values.truth(first) && Values.truth(in.valueOf(right));
        case "||", "or" -> Values.truth(first) || Values.truth(in.valueOf(right));
        case "??" -> first != null ? first : in.valueOf(right);
        default ->
            Operators.apply(operator, in.paid(first), in.paid(in.valueOf(right)), in.budget());
      };
    }
  }

  record Choice(Node condition, Node then, Node otherwise) implements Node {
    @Override
    public @Nullable Object evaluate(Evaluation in) {
      return in.valueOf(Values.truth(in.valueOf(condition)) ? then : otherwise);
    }
  }

  /** An argument that its function evaluates once for each element. */
  record Closure(Node body) implements Node {
    @Override
    public Object evaluate(Evaluation in) {
      return this;
    }
  }

  /** A function call. A method's name starts with a dot, and its receiver is the first argument. */
  record Call(String name, List<Node> arguments) implements Node {
    @Override
    public @Nullable Object evaluate(Evaluation in) {
      List<@Nullable Object> values = new ArrayList<>();
      arguments.forEach(argument -> values.add(in.paid(in.valueOf(argument))));
      return in.paid(Library.call(name, new Arguments(values, in)));
    }
  }
}
