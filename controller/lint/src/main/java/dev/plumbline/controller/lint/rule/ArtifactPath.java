package dev.plumbline.controller.lint.rule;

import dev.plumbline.controller.lint.spec.Field;
import dev.plumbline.controller.lint.spec.Manifest;
import dev.plumbline.controller.lint.spec.SpecTemplate;
import dev.plumbline.controller.lint.spec.TemplateType;
import dev.plumbline.controller.view.ArtifactView;
import dev.plumbline.controller.view.InputsView;
import dev.plumbline.controller.view.OutputsView;
import dev.plumbline.controller.view.TemplateView;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

final class ArtifactPath extends Rule {

  ArtifactPath() {
    super(
        "artifact.path",
        "An artifact has no `path`, or one that escapes through `..`; an artifact of a"
            + " steps, dag or suspend template has a `path`; or an input has `from`.");
  }

  @Override
  void check(Manifest manifest, RuleFindings report) {
    for (SpecTemplate template : manifest.templates()) {
      for (Field artifact : template.get(TemplateView.INPUTS).get(InputsView.ARTIFACTS).items()) {
        checkPath(artifact.get(ArtifactView.PATH), template.body(), manifest, report);
        if (artifact.get(ArtifactView.FROM).isGiven()) {
          report.error(
              artifact.get(ArtifactView.FROM),
              "an input artifact may not have from; set it in the caller's arguments");
        }
      }
      for (Field artifact : template.get(TemplateView.OUTPUTS).get(OutputsView.ARTIFACTS).items()) {
        checkPath(artifact.get(ArtifactView.PATH), template.body(), manifest, report);
      }
    }
  }

  private static void checkPath(
      Field path, TemplateType body, Manifest manifest, RuleFindings report) {
    if (body != TemplateType.UNKNOWN && body.isLeaf() != path.isGiven()) {
      report.error(
          path,
          "an artifact of a "
              + body.field()
              + " template "
              + (body.isLeaf() ? "needs a path" : "may not have a path"));
    } else if (manifest.known().text(path).filter(ArtifactPath::climbsOut).isPresent()) {
      report.error(path, "the path climbs out of its folder through ..");
    }
  }

  /**
   * Whether the path does not end beneath the folder that it has reached at its first {@code ..}.
   */
  private static boolean climbsOut(String path) {
    List<String> parts =
        Stream.of(path.split("/")).filter(part -> !part.isEmpty() && !part.equals(".")).toList();
    int first = parts.indexOf("..");
    List<String> resolved = new ArrayList<>();
    for (String part : parts) {
      if (!part.equals("..")) {
        resolved.add(part);
      } else if (resolved.isEmpty()) {
        return true;
      } else {
        resolved.remove(resolved.size() - 1);
      }
    }
    return first >= 0
        && (resolved.size() <= first
            || !resolved.subList(0, first).equals(parts.subList(0, first)));
  }
}
