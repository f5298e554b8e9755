package dev.plumbline.controller.lint.rule;

import dev.plumbline.controller.lint.spec.Field;
import dev.plumbline.controller.lint.spec.Manifest;
import dev.plumbline.controller.view.ArtifactLocationView;
import dev.plumbline.controller.view.GitArtifactView;
import dev.plumbline.controller.view.HDFSArtifactView;
import dev.plumbline.controller.view.InputsView;
import dev.plumbline.controller.view.TemplateView;
import java.util.ArrayList;
import java.util.List;

final class ArtifactLocationComplete extends Rule {

  private static final List<String> CREDENTIALS =
      List.of(
          HDFSArtifactView.HDFS_USER,
          HDFSArtifactView.KRB_C_CACHE_SECRET,
          HDFSArtifactView.KRB_KEYTAB_SECRET);

  ArtifactLocationComplete() {
    super(
        "artifact.location",
        "A `git` location has no `repo`, or an `hdfs` location lacks its addresses, an"
            + " absolute path, or a user or complete Kerberos settings.");
  }

  @Override
  void check(Manifest manifest, RuleFindings report) {
    List<Field> locations = new ArrayList<>(manifest.atEachLevel(TemplateView.ARCHIVE_LOCATION));
    for (Field holder : manifest.valueHolders()) {
      locations.addAll(holder.get(InputsView.ARTIFACTS).items());
    }
    for (Field location : locations) {
      if (location.get(ArtifactLocationView.GIT).isSet()) {
        require(
            location.get(ArtifactLocationView.GIT),
            List.of(GitArtifactView.REPO),
            "a git location",
            report);
      }
      if (location.get(ArtifactLocationView.HDFS).isSet()) {
        checkHdfs(location.get(ArtifactLocationView.HDFS), manifest, report);
      }
    }
  }

  private static void checkHdfs(Field hdfs, Manifest manifest, RuleFindings report) {
    require(
        hdfs,
        List.of(HDFSArtifactView.ADDRESSES, HDFSArtifactView.PATH),
        "an hdfs location",
        report);
    if (manifest
        .known()
        .text(hdfs.get(HDFSArtifactView.PATH))
        .filter(path -> !path.startsWith("/"))
        .isPresent()) {
      report.error(
          hdfs.get(HDFSArtifactView.PATH), "the path of an hdfs location must be absolute");
    }
    if (!hdfs.mayGiveAny(CREDENTIALS)) {
      report.error(hdfs, "an hdfs location needs hdfsUser, krbCCacheSecret or krbKeytabSecret");
    }
    if (hdfs.get(HDFSArtifactView.KRB_KEYTAB_SECRET).isSet()) {
      require(
          hdfs,
          List.of(HDFSArtifactView.KRB_USERNAME, HDFSArtifactView.KRB_REALM),
          "a Kerberos keytab",
          report);
    }
    if (hdfs.get(HDFSArtifactView.KRB_KEYTAB_SECRET).isSet()
        || hdfs.get(HDFSArtifactView.KRB_C_CACHE_SECRET).isSet()) {
      require(
          hdfs,
          List.of(
              HDFSArtifactView.KRB_SERVICE_PRINCIPAL_NAME, HDFSArtifactView.KRB_CONFIG_CONFIG_MAP),
          "Kerberos",
          report);
    }
  }

  private static void require(
      Field location, List<String> names, String subject, RuleFindings report) {
    for (String name : names) {
      if (!location.get(name).isGiven()) {
        report.error(location.get(name), subject + " needs " + name);
      }
    }
  }
}
