package dev.plumbline.maven.mojo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.generator.Goal;
import dev.plumbline.generator.Setting;
import dev.plumbline.testing.Repository;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.apache.maven.plugin.descriptor.PluginDescriptor;
import org.apache.maven.plugin.descriptor.PluginDescriptorBuilder;
import org.junit.jupiter.api.Test;

class PluginDescriptorTest {
  private static final Path META_INF = Repository.path("crd-maven-plugin/target/classes/META-INF");

  private static PluginDescriptor descriptor() throws Exception {
    try (Reader reader = Files.newBufferedReader(META_INF.resolve("maven/plugin.xml"))) {
      return new PluginDescriptorBuilder().build(reader);
    }
  }

  @Test
  void everySettingIsAParameterOfItsGoals() throws Exception {
    PluginDescriptor plugin = descriptor();
    for (Setting setting : Setting.values()) {
      String element = setting.key().split("\\.")[0];
      for (Goal goal : Goal.values()) {
        String name = goal.name().toLowerCase(Locale.ROOT);
        assertThat(plugin.getMojo(name).getParameterMap().containsKey(element))
            .as("%s in %s", element, name)
            .isEqualTo(setting.appliesTo(goal));
      }
    }
  }

  @Test
  void m2eIsToldWhatToDoWithEveryGoal() throws Exception {
    String mapping = Files.readString(META_INF.resolve("m2e/lifecycle-mapping-metadata.xml"));

    assertThat(descriptor().getMojos())
        .isNotEmpty()
        .allSatisfy(mojo -> assertThat(mapping).containsOnlyOnce("<goal>" + mojo.getGoal() + "<"));
  }
}
