package dev.plumbline.controller.lint.rule;

import dev.plumbline.controller.feature.ArtifactSupport;
import dev.plumbline.controller.lint.spec.Field;
import dev.plumbline.controller.lint.spec.Manifest;
import dev.plumbline.controller.view.ArgumentsView;
import dev.plumbline.controller.view.ArtifactView;
import java.util.List;

final class ArgumentArtifact extends Rule {
  private static final List<String> REFERENCES =
      List.of(ArtifactView.FROM, ArtifactView.FROM_EXPRESSION);

  ArgumentArtifact() {
    super(
        "argument.artifact",
        "An artifact argument has no `from`, `fromExpression` or location, or has both"
            + " `from` and `fromExpression`.");
  }

  @Override
  void check(Manifest manifest, RuleFindings report) {
    for (Field arguments : manifest.arguments()) {
      for (Field artifact : arguments.get(ArgumentsView.ARTIFACTS).items()) {
        if (artifact.given(REFERENCES).size() > 1) {
          report.error(
              artifact.get(ArtifactView.FROM_EXPRESSION),
              "from and fromExpression may not both be set");
        } else if (!artifact.mayGiveAny(REFERENCES)
            && !artifact.mayGiveAny(ArtifactSupport.LOCATION_TYPES)) {
          report.error(artifact, "the artifact needs from, fromExpression or a location");
        }
      }
    }
  }
}
