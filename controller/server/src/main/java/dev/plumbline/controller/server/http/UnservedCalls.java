package dev.plumbline.controller.server.http;

import io.javalin.http.Context;
import java.util.Objects;
import java.util.regex.Pattern;

/** The answers to what Argo Server serves and this server does not. */
public final class UnservedCalls {
  private static final String GRPC = "application/grpc";
  private static final String USE_REST =
      "this server speaks REST, not gRPC; set ARGO_HTTP1=true for the argo command";
  private static final Pattern ARGO_EVENTS =
      Pattern.compile("/api/v1/(stream/)?(sensors|event-sources)(/.*)?");

  private UnservedCalls() {}

  /** Says whether the request was a gRPC call. Its client shows only what the headers hold. */
  static boolean answerGrpc(Context http) {
    String type = Objects.requireNonNullElse(http.contentType(), "");
    if (!type.startsWith(GRPC)) {
      return false;
    }
    http.header("grpc-status", String.valueOf(GrpcCode.UNIMPLEMENTED.number()))
        .header("grpc-message", USE_REST);
    if (http.protocol().startsWith("HTTP/2")) {
      http.contentType(GRPC);
    } else {
      Router.refuse(http, new ServerError(GrpcCode.UNIMPLEMENTED, USE_REST));
    }
    return true;
  }

  public static ServerError unknownRoute(String method, String path) {
    String reason =
        ARGO_EVENTS.matcher(path).matches()
            ? "sensors and event sources belong to Argo Events, and this server does not relay"
                + " them; use kubectl"
            : "there is no route " + method + " " + path;
    return new ServerError(GrpcCode.UNIMPLEMENTED, "Not Implemented: " + reason);
  }
}
