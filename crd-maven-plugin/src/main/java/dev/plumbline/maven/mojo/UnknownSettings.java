package dev.plumbline.maven.mojo;

import dev.plumbline.schema.finding.Finding;
import dev.plumbline.schema.finding.Location;
import dev.plumbline.schema.finding.NearestName;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.descriptor.PluginDescriptor;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/** Finds settings in the POM that no goal has, which Maven itself passes over. */
final class UnknownSettings {
  private static final String RULE = "plugin.unknown-setting";

  /** They tune fabric8's plugin and change nothing in what a CRD means. */
  private static final Set<String> HARMLESS =
      Set.of(
          "classpath", "forceIndex", "forceScan", "javaExecutable", "minimizeQuotes", "parallel");

  private UnknownSettings() {}

  static List<Finding> in(MavenProject project, MojoExecution execution) {
    PluginDescriptor descriptor = execution.getMojoDescriptor().getPluginDescriptor();
    Plugin plugin = project.getPlugin(descriptor.getPluginLookupKey());
    if (plugin == null || project.getFile() == null) {
      return List.of();
    }
    Set<String> known = new TreeSet<>();
    descriptor.getMojos().forEach(mojo -> known.addAll(mojo.getParameterMap().keySet()));
    Location pom = new Location(project.getFile().toString(), 0, 0);
    return Stream.concat(
            Stream.of(plugin.getConfiguration()),
            plugin.getExecutions().stream().map(PluginExecution::getConfiguration))
        .flatMap(
            configuration ->
                configuration instanceof Xpp3Dom dom
                    ? Stream.of(dom.getChildren())
                    : Stream.empty())
        .map(Xpp3Dom::getName)
        .distinct()
        .filter(name -> !known.contains(name))
        .map(
            name ->
                HARMLESS.contains(name)
                    ? Finding.warning(
                        RULE, pom, name, "this setting of fabric8's plugin has no effect here")
                    : Finding.error(
                        RULE,
                        pom,
                        name,
                        "the plugin has no such setting" + NearestName.hint(name, known)))
        .toList();
  }
}
