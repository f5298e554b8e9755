package dev.plumbline.controller.lint.rule;

import dev.plumbline.controller.lint.spec.Call;
import dev.plumbline.controller.lint.spec.Field;
import dev.plumbline.controller.lint.spec.Manifest;
import dev.plumbline.controller.view.SequenceView;
import dev.plumbline.controller.view.WorkflowStepView;
import java.util.List;

final class LoopShape extends Rule {

  LoopShape() {
    super(
        "call.loop",
        "A step has more than one loop, or a sequence has neither `count` nor `end`. A"
            + " `withParam` that is not a list is a warning.");
  }

  @Override
  void check(Manifest manifest, RuleFindings report) {
    for (Call call : manifest.calls()) {
      List<String> loops = call.field().given(Call.LOOPS);
      if (loops.size() > 1) {
        report.error(
            call.get(loops.get(1)), String.join(" and ", loops) + " may not be set together");
      }
      Field sequence = call.get(WorkflowStepView.WITH_SEQUENCE);
      if (sequence.isSet() && !sequence.mayGiveAny(List.of(SequenceView.COUNT, SequenceView.END))) {
        report.error(sequence, "a sequence needs count or end");
      }
      Field list = call.get(WorkflowStepView.WITH_PARAM);
      if (manifest
          .known()
          .text(list)
          .filter(text -> !text.stripLeading().startsWith("["))
          .isPresent()) {
        report.warning(list, "this is not a JSON list, so the loop will end in Error if it runs");
      }
    }
  }
}
