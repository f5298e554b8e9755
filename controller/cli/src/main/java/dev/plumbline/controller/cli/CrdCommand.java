package dev.plumbline.controller.cli;

import dev.plumbline.generator.Goal;
import picocli.CommandLine.Command;

/** {@code plumbline crd}: the build plugins' goals, for any other build tool or for none. */
@Command(
    name = "crd",
    description = "Generate and check CRDs, from compiled classes or from other CRDs.",
    subcommands = {
      CrdCommand.Generate.class,
      CrdCommand.Check.class,
      CrdCommand.Validate.class,
      CrdCommand.Compat.class
    })
final class CrdCommand {
  @Command(name = "generate", description = "Write CRDs, OpenAPI documents and editor schemas.")
  static final class Generate extends CrdVerb {
    Generate() {
      super(Goal.GENERATE);
    }
  }

  @Command(name = "check", description = "Fail if the generated files are out of date.")
  static final class Check extends CrdVerb {
    Check() {
      super(Goal.CHECK);
    }
  }

  @Command(name = "validate", description = "Validate manifests against the model.")
  static final class Validate extends CrdVerb {
    Validate() {
      super(Goal.VALIDATE);
    }
  }

  @Command(
      name = "compat",
      description = "Fail if the model has a breaking change since an earlier release.")
  static final class Compat extends CrdVerb {
    Compat() {
      super(Goal.COMPAT);
    }
  }
}
