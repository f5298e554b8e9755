package dev.plumbline.generator;

import static dev.plumbline.generator.Goal.CHECK;
import static dev.plumbline.generator.Goal.COMPAT;
import static dev.plumbline.generator.Goal.GENERATE;
import static dev.plumbline.generator.Goal.VALIDATE;

import java.util.List;

/** What a user can set, in the same words under every build tool. */
@SuppressWarnings("ImmutableEnumChecker") // The list of goals is unmodifiable.
public enum Setting {
  FROM(
      "from",
      Type.PATHS,
      "CRD files, folders of them or a swagger file to read in place of classes."),
  KINDS("kinds", Type.LIST, "The kinds to take from the CRDs or the swagger file."),
  CLASSES_TO_SCAN(
      "classesToScan",
      Type.PATHS,
      "The folders and jars that hold the model. By default, the project's classes."),
  SCAN_DEPENDENCIES(
      "scanDependencies",
      Type.LIST,
      "Dependencies, as group:artifact, whose custom resources are read too."),
  CUSTOM_RESOURCE_CLASSES(
      "customResourceClasses",
      Type.LIST,
      "Read only these custom resource classes, which may also be in a dependency."),
  INCLUDED_PACKAGES("inclusions.packages", Type.LIST, "Read only these packages."),
  INCLUDED_GROUPS("inclusions.groups", Type.LIST, "Read only these API groups."),
  INCLUDED_VERSIONS("inclusions.versions", Type.LIST, "Read only these API versions."),
  EXCLUDED_PACKAGES("exclusions.packages", Type.LIST, "Leave out these packages."),
  EXCLUDED_GROUPS("exclusions.groups", Type.LIST, "Leave out these API groups."),
  EXCLUDED_VERSIONS("exclusions.versions", Type.LIST, "Leave out these API versions."),
  KUBERNETES_OPEN_API(
      "kubernetesOpenApi",
      Type.PATH,
      "An API server's OpenAPI file in JSON, for the descriptions of Kubernetes' own types."),
  STRICTNESS(
      "strictness",
      Type.TEXT,
      "Either full, the default, or declared to check no more than fabric8's plugin does."),
  STRICT_SPECS(
      "strictSpecs",
      Type.FLAG,
      "Make embedded specs of built-in kinds require what Kubernetes requires."),
  IMPLICIT_PRESERVE_UNKNOWN_FIELDS(
      "implicitPreserveUnknownFields",
      Type.FLAG,
      "Let every class with an any-getter keep unknown fields, as in fabric8's plugin."),
  OVERRIDES("overrides", Type.LINES, "An annotation to add, as in com.acme.Spec#name @Required."),
  JACKSON_MODULES("jacksonModules", Type.LIST, "The class names of Jackson modules to register."),
  JACKSON_MAPPER("jacksonMapper", Type.TEXT, "The project's mapper, as in com.acme.Json#mapper."),
  CONVERSION_SERVICE("conversionService", Type.TEXT, "The Service of the conversion webhook."),
  CONVERSION_NAMESPACE("conversionNamespace", Type.TEXT, "The namespace of the webhook's Service."),
  CONVERSION_PATH("conversionPath", Type.TEXT, "The URL path of the conversion webhook."),
  CONVERSION_PORT(
      "conversionPort", Type.TEXT, "The port of the webhook's Service. By default, 443."),
  CONVERSION_URL("conversionUrl", Type.TEXT, "The webhook's https URL, in place of a Service."),
  CONVERSION_CA_BUNDLE("conversionCaBundle", Type.PATH, "A PEM file with the webhook's CA."),
  CONVERSION_CERTIFICATE(
      "conversionCertificate",
      Type.TEXT,
      "The webhook's cert-manager Certificate, as namespace/name."),
  JAVA_EXECUTABLE(
      "javaExecutable",
      Type.PATH,
      "The java of a newer JDK that the model needs. By default, that of the compiler."),
  OUTPUT_DIRECTORY(
      "outputDirectory",
      Type.PATH,
      "The folder of the outputs. By default, target/crd, or build/crd under Gradle.",
      GENERATE,
      CHECK),
  OUTPUTS(
      "outputs",
      Type.LIST,
      "The outputs to write, such as default,helm. The name default stands for the usual seven.",
      GENERATE,
      CHECK),
  FABRIC8(
      "fabric8",
      Type.FLAG,
      "Also put the CRDs on the class path under META-INF/fabric8, where Java Operator SDK looks.",
      GENERATE),
  IDE("ide", Type.FLAG, "Map the JSON Schema to manifests in IntelliJ and VS Code.", GENERATE),
  MANIFESTS(
      "manifests",
      Type.LIST,
      "The manifests to validate or to map for editors: files, folders or globs.",
      GENERATE,
      VALIDATE),
  STRICT(
      "strict",
      Type.FLAG,
      "True by default. With false, an unknown field is only a warning.",
      VALIDATE),
  BASELINE(
      "baseline",
      Type.PATHS,
      "The last release: CRD files, folders or jars. Maven and Gradle also take coordinates.",
      COMPAT),
  ALLOW("allow", Type.LIST, "The breaks to accept, each as Kind/version:path:rule.", COMPAT),
  ALLOW_FILE("allowFile", Type.PATH, "A file of breaks to accept, one on each line.", COMPAT),
  COMPAT_REPORT(
      "compatReport",
      Type.PATH,
      "The file that lists every break. By default, target/crd-compat.txt, or build/reports/crd-compat.txt under Gradle.",
      COMPAT);

  /** The values that a setting takes. */
  public enum Type {
    /** {@code true} or {@code false}. */
    FLAG,
    /** One text. */
    TEXT,
    /** Any number of texts, which a command line separates with commas. */
    LIST,
    /** Any number of texts that may hold commas themselves. */
    LINES,
    /** One file or folder. */
    PATH,
    /** Any number of files and folders. */
    PATHS
  }

  private final String key;
  private final Type type;
  private final String description;
  private final List<Goal> goals;

  Setting(String key, Type type, String description, Goal... goals) {
    this.key = key;
    this.type = type;
    this.description = description;
    this.goals = List.of(goals.length == 0 ? Goal.values() : goals);
  }

  /** The name in a build file, such as {@code outputDirectory}. A dot separates nested elements. */
  public String key() {
    return key;
  }

  public Type type() {
    return type;
  }

  /** One sentence for a help text. */
  public String description() {
    return description;
  }

  /** Whether the goal reads this setting. */
  public boolean appliesTo(Goal goal) {
    return goals.contains(goal);
  }
}
