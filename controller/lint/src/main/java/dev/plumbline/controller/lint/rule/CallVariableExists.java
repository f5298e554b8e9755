package dev.plumbline.controller.lint.rule;

import static dev.plumbline.schema.finding.Wording.excerpt;

import dev.plumbline.controller.lint.spec.Call;
import dev.plumbline.controller.lint.spec.DeclaredNames;
import dev.plumbline.controller.lint.spec.Field;
import dev.plumbline.controller.lint.spec.Manifest;
import dev.plumbline.controller.lint.spec.SpecTemplate;
import dev.plumbline.controller.lint.spec.TemplateType;
import dev.plumbline.controller.lint.spec.Use;
import dev.plumbline.controller.lint.spec.VariableScope;
import dev.plumbline.controller.view.TemplateView;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

final class CallVariableExists extends Rule {
  private static final List<String> OF_ANY_CALL =
      List.of("id", "status", "startedAt", "finishedAt", "hostNodeName");
  private static final List<String> PROPERTIES =
      Stream.concat(
              OF_ANY_CALL.stream(),
              Stream.of("ip", "exitCode", "outputs.result", "outputs.parameters"))
          .toList();
  private static final Set<String> PREFIXES =
      Set.of("", "outputs", "outputs.parameters", "outputs.artifacts");
  private static final Pattern OUTPUT = Pattern.compile("outputs\\.(parameters|artifacts)\\.(.+)");

  CallVariableExists() {
    super(
        "variable.call",
        "`steps.X.*` or `tasks.X.*` names a step that does not exist, or something that"
            + " its template does not produce.");
  }

  @Override
  void check(Manifest manifest, RuleFindings report) {
    Set<String> allCalls = new HashSet<>();
    manifest.calls().forEach(call -> allCalls.add(call.name()));
    boolean mayHaveOthers = !manifest.seesAllTemplates();
    for (CallUse read : CallUse.all(manifest)) {
      Use use = read.use();
      VariableScope site = read.site();
      Call call = read.call();
      Optional<String> fault;
      if (call != null) {
        fault = faultIn(read, call, manifest, report);
      } else if (site.part() == VariableScope.Part.SHARED) {
        fault =
            unless(
                allCalls.contains(read.callName()) || mayHaveOthers,
                "no template has such a " + read.sort());
      } else {
        fault = noSuchCall(read, report);
      }
      fault.ifPresent(reason -> report.error(use.field(), Unresolved.message(use, reason)));
    }
  }

  private static Optional<String> noSuchCall(CallUse read, RuleFindings report) {
    SpecTemplate template = read.site().template();
    if (template == null || !read.fits(template)) {
      return Optional.of("there are no " + read.use().root() + " here");
    }
    DeclaredNames calls = template.callNames();
    return calls.admits(read.callName()) || template.body() == TemplateType.UNKNOWN
        ? Optional.empty()
        : Optional.of(
            "no "
                + read.sort()
                + " is named "
                + excerpt(read.callName())
                + Unresolved.hint(read.use(), read.callName(), calls.declared(), report));
  }

  private static Optional<String> faultIn(
      CallUse read, Call call, Manifest manifest, RuleFindings report) {
    String property = read.property();
    Matcher output = OUTPUT.matcher(property);
    SpecTemplate target =
        manifest.target(call).filter(found -> found.body() != TemplateType.UNKNOWN).orElse(null);
    if (OF_ANY_CALL.contains(property)
        || (read.use().isExpression() && PREFIXES.contains(property))) {
      return Optional.empty();
    } else if (!output.matches() && !PROPERTIES.contains(property)) {
      return Optional.of(
          "a " + read.sort() + " has no such variable" + report.hint(property, PROPERTIES));
    } else if (property.equals("outputs.parameters")) {
      return unless(call.mayLoop(), "only a loop gathers its output parameters; name one of them");
    } else if (target == null) {
      return Optional.empty();
    } else if (output.matches()) {
      DeclaredNames outputs = target.names(TemplateView.OUTPUTS, output.group(1));
      return outputs.admits(output.group(2))
          ? Optional.empty()
          : Optional.of(
              "its template declares no such output"
                  + Unresolved.hint(read.use(), output.group(2), outputs.declared(), report));
    } else if (property.equals("ip")) {
      Field daemon = target.get(TemplateView.DAEMON);
      return unless(
          daemon.isTrue() || daemon.isFaulty() || daemon.mayBeMistyped(),
          "its template is no daemon");
    }
    return unless(
        hasResult(target),
        target.body() == TemplateType.CONTAINER_SET
            ? "its container set has no container named main"
            : "a " + target.body().field() + " template has none");
  }

  private static boolean hasResult(SpecTemplate target) {
    return target.hasMain()
        || Set.of(TemplateType.DATA, TemplateType.HTTP, TemplateType.PLUGIN)
            .contains(target.body());
  }

  private static Optional<String> unless(boolean fine, String fault) {
    return fine ? Optional.empty() : Optional.of(fault);
  }
}
