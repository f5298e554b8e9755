<?xml version="1.0" encoding="UTF-8"?>
<!-- Gives `mvn generate` to projects that declare the plugin with <extensions>true</extensions>. -->
<component-set>
  <components>
    <component>
      <role>org.apache.maven.lifecycle.Lifecycle</role>
      <implementation>org.apache.maven.lifecycle.Lifecycle</implementation>
      <role-hint>crd</role-hint>
      <configuration>
        <id>crd</id>
        <phases>
          <phase>generate</phase>
        </phases>
        <default-phases>
          <generate>${project.groupId}:${project.artifactId}:${project.version}:compile-and-generate</generate>
        </default-phases>
      </configuration>
    </component>
  </components>
</component-set>
