package dev.plumbline.controller.server.workflow;

import dev.plumbline.controller.api.ArgoLabels;
import dev.plumbline.controller.server.http.UserClaims;
import dev.plumbline.controller.view.Trees;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** The labels that say who made or changed an object, as merge patches in which null removes. */
public final class UserLabels {
  private static final String ACTION = ArgoLabels.PREFIX + "action";
  private static final int LONGEST_VALUE = 63;

  /** Every label that these patches may set. */
  public static final List<String> NAMES =
      Stream.of(ofCreator(UserClaims.NONE), ofActor(UserClaims.NONE, ""))
          .flatMap(patch -> patch.propertyNames().stream())
          .toList();

  private UserLabels() {}

  public static ObjectNode ofCreator(UserClaims claims) {
    return of(ArgoLabels.PREFIX + "creator", claims);
  }

  /** An empty action removes the label that names the last one. */
  public static ObjectNode ofActor(UserClaims claims, String action) {
    return with(of(ArgoLabels.PREFIX + "actor", claims), ACTION, action);
  }

  private static ObjectNode of(String label, UserClaims claims) {
    ObjectNode labels = with(Trees.object(), label, value(claims.subject()));
    with(labels, label + "-email", value(claims.email().replace("@", ".at.")));
    return with(labels, label + "-preferred-username", value(claims.preferredUsername()));
  }

  static ObjectNode with(ObjectNode labels, String name, String value) {
    return value.isEmpty() ? labels.putNull(name) : labels.put(name, value);
  }

  /** Makes any text fit for a label. */
  static String value(String text) {
    String plain = text.replaceAll("[^-_.a-zA-Z0-9]", "-");
    return plain
        .substring(Math.max(0, plain.length() - LONGEST_VALUE))
        .replaceAll("^[-_.]+|[-_.]+$", "");
  }
}
