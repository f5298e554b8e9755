// The shapes that Lombok and builder generators give a model, and back references.
package cases.generatedcode;

import com.fasterxml.jackson.annotation.JsonAnySetter;
import com.fasterxml.jackson.annotation.JsonBackReference;
import com.fasterxml.jackson.annotation.JsonIgnoreType;
import com.fasterxml.jackson.annotation.JsonManagedReference;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import io.fabric8.generator.annotation.Min;
import io.fabric8.generator.annotation.Required;
import io.fabric8.kubernetes.api.model.Namespaced;
import io.fabric8.kubernetes.client.CustomResource;
import io.fabric8.kubernetes.model.annotation.Group;
import io.fabric8.kubernetes.model.annotation.Version;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.annotation.JsonDeserialize;
import tools.jackson.databind.annotation.JsonPOJOBuilder;

@Group("generated-code.example.com")
@Version("v1")
public class Cluster extends CustomResource<Cluster.Spec, Void> implements Namespaced {
  public static class Spec {
    public Broker broker;
    public Held<Short> held;
    public Engine engine;
    public Auth auth;
    public Parent parent;
    public Handle handle;
    public Map<String, Spec> children;
  }

  public abstract static class Node {
    @Required protected String id;

    public abstract static class NodeBuilder<B extends NodeBuilder<B>> {
      public B id(String id) { return self(); }

      abstract B self();
    }
  }

  @JsonDeserialize(builder = Broker.BrokerBuilder.class)
  public static class Broker extends Node {
    @JsonProperty("listener_ports") private List<@Min(1) Integer> ports;

    @JsonPOJOBuilder(withPrefix = "")
    static final class BrokerBuilder extends NodeBuilder<BrokerBuilder> {
      @JsonProperty("listener_ports") public BrokerBuilder ports(List<Integer> ports) { return this; }

      @Override BrokerBuilder self() { return this; }

      public Broker build() { return new Broker(); }
    }
  }

  @JsonDeserialize(builder = Held.Builder.class)
  public static class Held<T> {
    private T value;

    public static class Builder<T> {
      public Builder<T> withValue(T value) { return this; }

      public Held<T> build() { return new Held<>(); }
    }
  }

  @JsonDeserialize(as = DefaultEngine.class)
  public interface Engine {}

  public static class DefaultEngine implements Engine {
    @JsonSetter("horse_power") public void power(short power) {}
  }

  @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, include = JsonTypeInfo.As.EXISTING_PROPERTY, property = "type")
  @JsonSubTypes({@JsonSubTypes.Type(value = Tls.class, name = "tls"), @JsonSubTypes.Type(value = Token.class, name = "token")})
  public abstract static class Auth {
    public abstract String getType();

    @JsonAnySetter public void setAdditionalProperty(String name, Object value) {}
  }

  public static class Tls extends Auth {
    @Override public String getType() { return "tls"; }
  }

  public static class Token extends Auth {
    @JsonProperty(required = true) public String secret;

    @Override public String getType() { return "token"; }
  }

  public static class Parent {
    @JsonManagedReference public Child child;
  }

  public static class Child {
    public String name;
    @JsonBackReference public Parent parent;
  }

  @JsonIgnoreType
  public static class Handle {}
}
