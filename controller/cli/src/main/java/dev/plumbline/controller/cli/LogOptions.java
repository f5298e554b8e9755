package dev.plumbline.controller.cli;

import org.slf4j.LoggerFactory;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** The options, common to all verbs, that say what is logged to standard error and how. */
final class LogOptions {
  enum Level {
    DEBUG,
    INFO,
    WARN,
    ERROR
  }

  enum Format {
    TEXT,
    JSON
  }

  private static volatile Level level = Level.INFO;
  private static volatile Format format = Format.TEXT;

  private LogOptions() {}

  static void addTo(CommandSpec verb) {
    verb.addOption(
        OptionSpec.builder("--loglevel")
            .type(Level.class)
            .paramLabel("LEVEL")
            .description("The log level: debug, info (the default), warn or error.")
            .build());
    verb.addOption(
        OptionSpec.builder("-v", "--verbose")
            .description("Log at the debug level, which shows each request.")
            .build());
    verb.addOption(
        OptionSpec.builder("--log-format")
            .type(Format.class)
            .paramLabel("FORMAT")
            .description("The log format: text (the default) or json.")
            .build());
  }

  /** Leaves the logging library unloaded unless an option asks for a change. */
  static void apply(ParseResult parsed) {
    ParseResult verb = parsed;
    while (verb.hasSubcommand()) {
      verb = verb.subcommand();
    }
    Level newLevel =
        verb.matchedOptionValue("--verbose", false)
            ? Level.DEBUG
            : verb.matchedOptionValue("--loglevel", Level.INFO);
    Format newFormat = verb.matchedOptionValue("--log-format", Format.TEXT);
    if (newLevel != level || newFormat != format) {
      level = newLevel;
      format = newFormat;
      LogbackSetup.apply(newLevel, newFormat);
    }
    // The arguments are left out, since a parameter's value may be a secret.
    debug("running '{}', version {}", verb.commandSpec().qualifiedName(), Main.version());
  }

  /** Logs without the cost of loading the library in a run that shows no debug output. */
  static void debug(String message, Object... arguments) {
    if (level == Level.DEBUG) {
      LoggerFactory.getLogger(Main.class).debug(message, arguments);
    }
  }
}
