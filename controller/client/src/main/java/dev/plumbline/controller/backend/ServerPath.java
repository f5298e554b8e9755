package dev.plumbline.controller.backend;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.net.UrlEscapers;
import dev.plumbline.controller.client.Query;
import dev.plumbline.controller.kube.Resource;
import dev.plumbline.runtime.kube.Key;
import java.net.URLEncoder;
import org.jspecify.annotations.Nullable;

/** A path of the server with its query, escaped and without the first slash. */
record ServerPath(String text) {
  static ServerPath of(String... segments) {
    ServerPath path = new ServerPath(segments[0]);
    for (int i = 1; i < segments.length; i++) {
      path = path.then(segments[i]);
    }
    return path;
  }

  /** The objects of a kind; an empty namespace stands for all. */
  static ServerPath of(Resource resource, String namespace) {
    return switch (resource) {
      case WORKFLOW -> of("api/v1/workflows", namespace);
      case WORKFLOW_TEMPLATE -> of("api/v1/workflow-templates", namespace);
      case CRON_WORKFLOW -> of("api/v1/cron-workflows", namespace);
      case CLUSTER_WORKFLOW_TEMPLATE -> of("api/v1/cluster-workflow-templates");
      default -> throw new IllegalArgumentException("the server has no " + resource.plural());
    };
  }

  static ServerPath of(Resource resource, Key key) {
    return of(resource, key.namespace()).then(key.name());
  }

  ServerPath then(String segment) {
    return new ServerPath(text + "/" + UrlEscapers.urlPathSegmentEscaper().escape(segment));
  }

  ServerPath selecting(Query query) {
    return with("listOptions.labelSelector", String.join(",", query.labels()))
        .with("listOptions.fieldSelector", query.fields());
  }

  /** Adds a query parameter, unless its value is null, empty or false. */
  ServerPath with(String name, @Nullable Object value) {
    if (value == null || value.equals("") || value.equals(false)) {
      return this;
    }
    String escaped = URLEncoder.encode(value.toString(), UTF_8);
    return new ServerPath(text + (text.contains("?") ? "&" : "?") + name + "=" + escaped);
  }
}
