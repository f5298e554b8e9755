package dev.plumbline.gradle;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.gradle.api.Named;
import org.gradle.api.Project;
import org.gradle.api.Task;
import org.gradle.api.artifacts.Configuration;
import org.gradle.api.artifacts.component.ComponentIdentifier;
import org.gradle.api.artifacts.component.ModuleComponentIdentifier;
import org.gradle.api.artifacts.component.ProjectComponentIdentifier;
import org.gradle.api.artifacts.result.ResolvedArtifactResult;
import org.gradle.api.attributes.Attribute;
import org.gradle.api.attributes.Category;
import org.gradle.api.attributes.DocsType;
import org.gradle.api.attributes.VerificationType;
import org.gradle.api.capabilities.Capability;
import org.gradle.api.file.FileCollection;
import org.gradle.api.model.ObjectFactory;
import org.gradle.api.plugins.JavaPluginExtension;
import org.gradle.api.provider.Provider;
import org.gradle.api.specs.Spec;
import org.gradle.api.tasks.SourceSet;
import org.gradle.api.tasks.compile.JavaCompile;

/** Finds the classes, the dependencies and the sources of a Java or Kotlin project. */
record MainSourceSet(Project project, SourceSet main) {
  static MainSourceSet of(Project project) {
    return new MainSourceSet(
        project,
        project
            .getExtensions()
            .getByType(JavaPluginExtension.class)
            .getSourceSets()
            .getByName(SourceSet.MAIN_SOURCE_SET_NAME));
  }

  void addTo(CrdTask task, CrdModelSettings settings) {
    // Not main.getOutput(), which holds what generateCrds writes for the setting fabric8.
    task.getClasses().from(main.getOutput().getClassesDirs());
    task.getClasspath().from(project.getTasks().named(main.getProcessResourcesTaskName()));
    task.getSources()
        .from(
            main.getAllSource()
                .getSourceDirectories()
                .minus(main.getResources().getSourceDirectories()),
            main.getOutput().getGeneratedSourcesDirs());
    task.getSourceEncoding()
        .convention(
            project.provider(
                () -> {
                  Task javac = project.getTasks().getByName(main.getCompileJavaTaskName());
                  return Objects.requireNonNullElse(
                      ((JavaCompile) javac).getOptions().getEncoding(), "UTF-8");
                }));
    for (String name :
        List.of(
            main.getRuntimeClasspathConfigurationName(),
            main.getCompileClasspathConfigurationName())) {
      Configuration dependencies = project.getConfigurations().getByName(name);
      task.getClasspath().from(dependencies);
      task.getDependencyFiles()
          .addAll(
              dependencies
                  .getIncoming()
                  .getArtifacts()
                  .getResolvedArtifacts()
                  .map(MainSourceSet::namesAndFiles));
      task.getSources()
          .from(
              projectSources(dependencies),
              sourceJars(dependencies, settings.getScanDependencies()));
    }
  }

  /** Another project of the build has its group and name as a capability. */
  private static List<String> namesAndFiles(Set<ResolvedArtifactResult> artifacts) {
    List<String> entries = new ArrayList<>();
    for (ResolvedArtifactResult artifact : artifacts) {
      if (artifact.getId().getComponentIdentifier() instanceof ModuleComponentIdentifier module) {
        entries.add(module.getModuleIdentifier() + "=" + artifact.getFile());
      } else {
        for (Capability name : artifact.getVariant().getCapabilities()) {
          entries.add(name.getGroup() + ":" + name.getName() + "=" + artifact.getFile());
        }
      }
    }
    return entries;
  }

  private FileCollection projectSources(Configuration dependencies) {
    return variant(
        dependencies,
        ProjectComponentIdentifier.class::isInstance,
        Category.VERIFICATION,
        VerificationType.VERIFICATION_TYPE_ATTRIBUTE,
        VerificationType.MAIN_SOURCES);
  }

  private FileCollection sourceJars(Configuration dependencies, Provider<List<String>> scanned) {
    return variant(
        dependencies,
        id ->
            id instanceof ModuleComponentIdentifier module
                && scanned.get().contains(module.getModuleIdentifier().toString()),
        Category.DOCUMENTATION,
        DocsType.DOCS_TYPE_ATTRIBUTE,
        DocsType.SOURCES);
  }

  /** The files of another variant of the chosen dependencies, for those that have it. */
  private <T extends Named> FileCollection variant(
      Configuration dependencies,
      Spec<ComponentIdentifier> chosen,
      String category,
      Attribute<T> attribute,
      String value) {
    ObjectFactory objects = project.getObjects();
    return dependencies
        .getIncoming()
        .artifactView(
            view -> {
              view.withVariantReselection().lenient(true);
              view.componentFilter(chosen);
              view.getAttributes()
                  .attribute(Category.CATEGORY_ATTRIBUTE, objects.named(Category.class, category))
                  .attribute(attribute, objects.named(attribute.getType(), value));
            })
        .getFiles();
  }
}
