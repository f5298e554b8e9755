package dev.plumbline.controller.server.http;

import dev.plumbline.controller.view.Trees;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** What is known of a user. Empty text is unknown. */
public record UserClaims(
    String issuer,
    String subject,
    List<String> groups,
    String email,
    boolean emailVerified,
    String name,
    String preferredUsername,
    String serviceAccountName,
    String serviceAccountNamespace) {
  public static final UserClaims NONE =
      new UserClaims("", "", List.of(), "", false, "", "", "", "");

  public static final String SUBJECT = "sub";
  public static final String GROUPS = "groups";
  private static final String ISSUER = "iss";
  private static final String EMAIL = "email";
  private static final String EMAIL_VERIFIED = "email_verified";
  private static final String NAME = "name";
  private static final String USERNAME = "preferred_username";

  /** Those in the payload of a JWT. */
  public static UserClaims of(JsonNode payload) {
    return new UserClaims(
        Trees.text(payload.path(ISSUER)),
        Trees.text(payload.path(SUBJECT)),
        texts(payload.path(GROUPS)),
        Trees.text(payload.path(EMAIL)),
        Trees.text(payload.path(EMAIL_VERIFIED)).equals("true"),
        Trees.text(payload.path(NAME)),
        Trees.text(payload.path(USERNAME)),
        "",
        "");
  }

  /** Some providers give a list of one as that one. */
  public static List<String> texts(JsonNode claim) {
    return (claim.isArray() ? claim.valueStream() : Stream.of(claim))
        .flatMap(each -> Trees.textIfSet(each).stream())
        .toList();
  }

  /** By their names in a JWT. */
  public Map<String, Object> byName() {
    return Map.of(
        ISSUER, issuer,
        SUBJECT, subject,
        GROUPS, groups,
        EMAIL, email,
        EMAIL_VERIFIED, emailVerified,
        NAME, name,
        USERNAME, preferredUsername);
  }

  public UserClaims withAccount(String namespace, String account) {
    return new UserClaims(
        issuer, subject, groups, email, emailVerified, name, preferredUsername, account, namespace);
  }
}
