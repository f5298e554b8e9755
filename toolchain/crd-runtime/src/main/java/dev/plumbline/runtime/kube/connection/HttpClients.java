package dev.plumbline.runtime.kube.connection;

import com.google.common.net.HostAndPort;
import java.io.IOException;
import java.net.Authenticator;
import java.net.InetSocketAddress;
import java.net.PasswordAuthentication;
import java.net.Proxy;
import java.net.URI;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import javax.net.ssl.HostnameVerifier;
import javax.net.ssl.KeyManager;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocketFactory;
import javax.net.ssl.TrustManager;
import javax.net.ssl.X509TrustManager;
import okhttp3.CipherSuite;
import okhttp3.ConnectionPool;
import okhttp3.ConnectionSpec;
import okhttp3.Dispatcher;
import okhttp3.OkHttpClient;
import okhttp3.Protocol;
import org.jspecify.annotations.Nullable;

/**
 * Sets OkHttp up for one server. The JDK's client has neither SOCKS nor a choice of server name.
 */
final class HttpClients {
  private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(30);
  private static final int IDLE_CONNECTIONS = 64;
  private static final int IDLE_SECONDS = 25;
  private static final String PROXY_AUTHORIZATION = "Proxy-Authorization";

  private HttpClients() {}

  static OkHttpClient create(
      ConnectionSettings settings, ClientCredential credential, Duration idleTimeout)
      throws IOException {
    OkHttpClient.Builder client =
        new OkHttpClient.Builder()
            // One HTTP/2 connection would put a Lease's renewal behind large writes.
            .protocols(List.of(Protocol.HTTP_1_1))
            .dispatcher(dispatcher())
            .connectionPool(new ConnectionPool(IDLE_CONNECTIONS, IDLE_SECONDS, TimeUnit.SECONDS))
            .connectTimeout(CONNECT_TIMEOUT)
            .readTimeout(idleTimeout)
            .writeTimeout(idleTimeout)
            .followSslRedirects(false);
    try {
      route(client, settings);
      if (settings.server().getScheme().equals("https")) {
        secure(client, settings.trust(), credential);
      } else {
        // This spares reading the JVM's authorities.
        client.connectionSpecs(List.of(ConnectionSpec.CLEARTEXT));
      }
    } catch (GeneralSecurityException e) {
      throw new UnusableSettings("cannot set up TLS: " + e.getMessage(), e);
    }
    return client.build();
  }

  private static Dispatcher dispatcher() {
    Dispatcher dispatcher =
        new Dispatcher(
            Executors.newCachedThreadPool(
                task -> {
                  Thread thread = new Thread(task, "api-request");
                  thread.setDaemon(true);
                  return thread;
                }));
    // Each caller waits for its own request, so the callers are the limit.
    dispatcher.setMaxRequests(Integer.MAX_VALUE);
    dispatcher.setMaxRequestsPerHost(Integer.MAX_VALUE);
    return dispatcher;
  }

  private static void secure(
      OkHttpClient.Builder client, ServerTrust trust, ClientCredential credential)
      throws IOException, GeneralSecurityException {
    X509TrustManager manager = trust.manager();
    SSLSocketFactory sockets = context(manager, credential).getSocketFactory();
    String name = trust.serverName();
    client.sslSocketFactory(
        name.isEmpty() ? sockets : new NamedServerSockets(sockets, name), manager);
    if (System.getProperty("java.vm.info", "").contains("emulated-client")) {
      client.connectionSpecs(List.of(chaChaFirst()));
    }
    HostnameVerifier usual = client.build().hostnameVerifier();
    client.hostnameVerifier(
        (host, session) -> trust.insecure() || usual.verify(name.isEmpty() ? host : name, session));
  }

  /**
   * For a JVM that runs without its optimising compiler. Only that one uses the processor's AES
   * instructions, and without them ChaCha20 is four times as fast.
   */
  private static ConnectionSpec chaChaFirst() {
    return new ConnectionSpec.Builder(ConnectionSpec.MODERN_TLS)
        .cipherSuites(
            Objects.requireNonNull(ConnectionSpec.MODERN_TLS.cipherSuites()).stream()
                .map(CipherSuite::javaName)
                .sorted(Comparator.comparing(name -> !name.contains("CHACHA20")))
                .toArray(String[]::new))
        .build();
  }

  private static SSLContext context(X509TrustManager trust, ClientCredential credential)
      throws IOException, GeneralSecurityException {
    KeyManager[] keys =
        credential.certificates().isEmpty()
            ? new KeyManager[0]
            : new KeyManager[] {new ClientKey(credential)};
    SSLContext context = SSLContext.getInstance("TLS");
    context.init(keys, new TrustManager[] {trust}, null);
    return context;
  }

  private static void route(OkHttpClient.Builder client, ConnectionSettings settings)
      throws IOException, GeneralSecurityException {
    URI proxy = settings.proxy();
    // As in kubectl, the cluster's authorities also verify a proxy's certificate.
    boolean secureProxy = proxy != null && proxy.getScheme().equals("https");
    client.socketFactory(
        new FirstHopSockets(
            secureProxy ? context(settings.trust().manager(), ClientCredential.NONE) : null));
    if (proxy == null) {
      client.proxy(Proxy.NO_PROXY);
      return;
    }
    HostAndPort endpoint = Proxies.endpoint(proxy);
    boolean socks = proxy.getScheme().startsWith("socks");
    InetSocketAddress address =
        InetSocketAddress.createUnresolved(endpoint.getHost(), endpoint.getPort());
    client.proxy(new Proxy(socks ? Proxy.Type.SOCKS : Proxy.Type.HTTP, address));
    String login = Proxies.login(proxy);
    if (login.isEmpty()) {
      return;
    }
    if (socks) {
      Authenticator.setDefault(new SocksLogin(endpoint.getPort(), login));
    } else {
      client.proxyAuthenticator(
          (route, challenge) ->
              challenge.request().header(PROXY_AUTHORIZATION) != null
                  ? null
                  : challenge
                      .request()
                      .newBuilder()
                      .header(PROXY_AUTHORIZATION, ClientCredential.basic(login))
                      .build());
    }
  }

  /** Java's SOCKS client takes a password only from the JVM's default authenticator. */
  private static final class SocksLogin extends Authenticator {
    private final int port;
    private final String[] userAndPassword;

    SocksLogin(int port, String login) {
      this.port = port;
      this.userAndPassword = login.split(":", 2);
    }

    @Override
    protected @Nullable PasswordAuthentication getPasswordAuthentication() {
      return "SOCKS5".equals(getRequestingProtocol()) && getRequestingPort() == port
          ? new PasswordAuthentication(userAndPassword[0], userAndPassword[1].toCharArray())
          : null;
    }
  }
}
