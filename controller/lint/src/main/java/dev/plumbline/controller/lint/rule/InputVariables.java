package dev.plumbline.controller.lint.rule;

import dev.plumbline.controller.lint.spec.DeclaredNames;
import dev.plumbline.controller.lint.spec.Manifest;
import dev.plumbline.controller.lint.spec.SpecTemplate;
import dev.plumbline.controller.lint.spec.TemplateType;
import dev.plumbline.controller.lint.spec.Use;
import dev.plumbline.controller.view.InputsView;
import dev.plumbline.controller.view.TemplateView;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

final class InputVariables extends Rule {
  private static final List<String> SORTS = List.of(InputsView.PARAMETERS, InputsView.ARTIFACTS);
  private static final String PATH = ".path";

  InputVariables() {
    super("variable.input", "`inputs.*` names an input that the template does not have.");
  }

  @Override
  void check(Manifest manifest, RuleFindings report) {
    Map<String, DeclaredNames> ofAnyTemplate = new HashMap<>();
    for (Use use : manifest.expressions().under("inputs")) {
      String[] parts = use.rest().split("\\.", 2);
      String sort = parts[0];
      if (!SORTS.contains(sort)
          || (parts.length == 1 && sort.equals(InputsView.ARTIFACTS) && !use.isExpression())) {
        Unresolved.report(use, "use inputs.parameters.NAME or inputs.artifacts.NAME", report);
      } else if (parts.length == 2 && use.site().template() != null) {
        checkInTemplate(use, sort, parts[1], report);
      } else if (parts.length == 2) {
        DeclaredNames names =
            ofAnyTemplate.computeIfAbsent(sort, unused -> inputsOfAll(manifest, sort));
        String name = inputName(sort, parts[1]);
        if (!names.admits(name)) {
          Unresolved.report(
              use,
              "no template has such an input"
                  + Unresolved.hint(use, name, names.declared(), report),
              report);
        }
      }
    }
  }

  private static void checkInTemplate(Use use, String sort, String rest, RuleFindings report) {
    String name = inputName(sort, rest);
    List<SpecTemplate> visible =
        use.site().outwards().stream().flatMap(site -> Stream.ofNullable(site.template())).toList();
    Optional<SpecTemplate> owner =
        visible.stream()
            .filter(template -> template.names(TemplateView.INPUTS, sort).admits(name))
            .findFirst();
    if (owner.isEmpty()) {
      Set<String> declared = visible.get(0).names(TemplateView.INPUTS, sort).declared();
      Unresolved.report(
          use,
          "the template has no such input" + Unresolved.hint(use, name, declared, report),
          report);
    } else if (!name.equals(rest)
        && owner.get().body() != TemplateType.UNKNOWN
        && !owner.get().body().isLeaf()) {
      Unresolved.report(
          use,
          "the artifacts of a " + owner.get().body().field() + " template have no path",
          report);
    }
  }

  private static String inputName(String sort, String rest) {
    return sort.equals(InputsView.ARTIFACTS) && rest.endsWith(PATH)
        ? rest.substring(0, rest.length() - PATH.length())
        : rest;
  }

  /** Outside the templates, a tag is resolved in each template that takes it in. */
  private static DeclaredNames inputsOfAll(Manifest manifest, String sort) {
    return DeclaredNames.in(
            manifest.templates().stream()
                .map(template -> template.get(TemplateView.INPUTS).get(sort))
                .toList())
        .openIf(!manifest.seesAllTemplates());
  }
}
