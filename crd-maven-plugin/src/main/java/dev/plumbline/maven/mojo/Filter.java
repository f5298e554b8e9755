package dev.plumbline.maven.mojo;

import java.util.List;

/** A choice of custom resources, as fabric8's plugin spells it. Maven fills in the fields. */
public final class Filter {
  List<String> packages = List.of();
  List<String> groups = List.of();
  List<String> versions = List.of();

  /** Whether a resource is on each list that is given. */
  boolean matchesAll(String className, String group, String version) {
    return (packages.isEmpty() || inPackages(className))
        && (groups.isEmpty() || groups.contains(group))
        && (versions.isEmpty() || versions.contains(version));
  }

  boolean matchesAny(String className, String group, String version) {
    return inPackages(className) || groups.contains(group) || versions.contains(version);
  }

  private boolean inPackages(String className) {
    return packages.stream().anyMatch(name -> className.startsWith(name + "."));
  }

  @Override
  public String toString() {
    return List.of(packages, groups, versions).toString();
  }
}
