package dev.plumbline.controller.lint.rule;

import static dev.plumbline.schema.finding.Wording.excerpt;

import dev.plumbline.controller.lint.spec.Field;
import dev.plumbline.controller.lint.spec.Manifest;
import dev.plumbline.controller.view.LifecycleHookView;

final class HookExpression extends Rule {

  HookExpression() {
    super("hook.expression", "A hook other than `exit` has no `expression`.");
  }

  @Override
  void check(Manifest manifest, RuleFindings report) {
    for (Field hook : manifest.hooks()) {
      if (!hook.key().equals("exit") && !hook.get(LifecycleHookView.EXPRESSION).isGiven()) {
        report.error(
            hook.get(LifecycleHookView.EXPRESSION),
            "the hook " + excerpt(hook.key()) + " needs an expression; only exit has none");
      }
    }
  }
}
