package dev.plumbline.controller.server.sso;

import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import dev.plumbline.controller.config.ConfigSetting;
import dev.plumbline.controller.executor.web.WebRequest;
import dev.plumbline.controller.server.http.UserClaims;
import dev.plumbline.controller.view.SecretKeySelectorView;
import dev.plumbline.schema.finding.FieldPath;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** The key {@code sso} of the controller's ConfigMap. Empty text is unset. */
record SsoSettings(
    String issuer,
    String issuerAlias,
    SecretKeySelectorView clientId,
    SecretKeySelectorView clientSecret,
    String redirectUrl,
    List<String> scopes,
    Duration sessionExpiry,
    String groupsClaim,
    String userInfoPath,
    List<Pattern> groupFilters,
    String rootCa,
    boolean insecureSkipVerify,
    boolean rbac) {

  private static final Duration USUAL_SESSION = Duration.ofHours(10);

  static SsoSettings read(JsonNode tree) {
    ConfigSetting sso = new ConfigSetting(FieldPath.of("sso"), tree);
    if (!sso.isSet()) {
      throw sso.fault("--auth-mode sso needs this key in the controller's ConfigMap");
    }
    sso.withOnly(
        "issuer",
        "issuerAlias",
        "clientId",
        "clientSecret",
        "redirectUrl",
        "scopes",
        "sessionExpiry",
        "customGroupClaimName",
        "userInfoPath",
        "filterGroupsRegex",
        "rootCA",
        "insecureSkipVerify",
        "rbac");
    ConfigSetting expiry = sso.field("sessionExpiry");
    if (expiry.isSet() && expiry.duration().isNegative()) {
      throw expiry.mismatch("a positive duration");
    }
    String groups = text(sso.field("customGroupClaimName"));
    ConfigSetting redirect = sso.field("redirectUrl");
    return new SsoSettings(
        url(sso.field("issuer")),
        text(sso.field("issuerAlias")),
        secret(sso.field("clientId")),
        secret(sso.field("clientSecret")),
        text(redirect).isEmpty() ? "" : url(redirect),
        sso.field("scopes").texts(),
        expiry.isSet() && !expiry.duration().isZero() ? expiry.duration() : USUAL_SESSION,
        groups.isEmpty() ? UserClaims.GROUPS : groups,
        text(sso.field("userInfoPath")),
        patterns(sso.field("filterGroupsRegex")),
        text(sso.field("rootCA")),
        isTrue(sso.field("insecureSkipVerify")),
        isTrue(sso.field("rbac").withOnly("enabled").field("enabled")));
  }

  boolean keepsGroup(String group) {
    return groupFilters.isEmpty()
        || groupFilters.stream().anyMatch(filter -> filter.matcher(group).find());
  }

  private static String text(ConfigSetting setting) {
    return setting.isSet() ? setting.text() : "";
  }

  private static boolean isTrue(ConfigSetting setting) {
    return setting.isSet() && setting.flag();
  }

  private static String url(ConfigSetting setting) {
    try {
      WebRequest.address(setting.text());
      return setting.text().strip();
    } catch (IOException e) {
      throw setting.mismatch("an http or https URL");
    }
  }

  private static SecretKeySelectorView secret(ConfigSetting setting) {
    return SecretKeySelectorView.create()
        .setName(setting.field("name").text())
        .setKey(setting.field("key").text());
  }

  private static List<Pattern> patterns(ConfigSetting setting) {
    try {
      return setting.texts().stream().map(Pattern::compile).toList();
    } catch (PatternSyntaxException e) {
      throw setting.fault(String.valueOf(e.getMessage()));
    }
  }
}
