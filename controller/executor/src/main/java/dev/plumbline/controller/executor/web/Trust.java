package dev.plumbline.controller.executor.web;

import dev.plumbline.runtime.kube.connection.TrustAllManager;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.net.ssl.HttpsURLConnection;
import javax.net.ssl.KeyManager;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManager;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509TrustManager;
import org.jspecify.annotations.Nullable;

/** Which servers' certificates to accept, where the usual authorities will not do. */
public final class Trust {
  /** Null unless {@link #addAuthoritiesOf} has found some. */
  private static volatile @Nullable KeyStore usualAndPrivate;

  private Trust() {}

  /** Those signed by a certificate of a PEM file, which a message calls by this name. */
  public static SSLContext authoritiesIn(byte[] pem, String name) throws IOException {
    try {
      return context(null, managers(storeOf(certificatesIn(pem, name))));
    } catch (GeneralSecurityException e) {
      throw new IOException(e);
    }
  }

  /**
   * Makes every HTTPS client of this process that has no trust of its own accept the authorities in
   * {@code SSL_CERT_FILE} and {@code SSL_CERT_DIR}, which Argo's executor reads too, beside Java's.
   */
  public static void addAuthoritiesOf(Map<String, String> environment) throws IOException {
    List<Path> files = new ArrayList<>();
    for (String folder : paths(environment, "SSL_CERT_DIR")) {
      try (Stream<Path> entries = Files.list(Path.of(folder))) {
        entries.filter(Files::isRegularFile).forEach(files::add);
      }
    }
    paths(environment, "SSL_CERT_FILE").forEach(file -> files.add(Path.of(file)));
    if (files.isEmpty()) {
      return;
    }
    try {
      List<Certificate> authorities =
          new ArrayList<>(List.of(((X509TrustManager) managers(null)[0]).getAcceptedIssuers()));
      for (Path file : files) {
        authorities.addAll(certificatesIn(Files.readAllBytes(file), file.toString()));
      }
      usualAndPrivate = storeOf(authorities);
      SSLContext context = context(null, managers(usualAndPrivate));
      SSLContext.setDefault(context);
      HttpsURLConnection.setDefaultSSLSocketFactory(context.getSocketFactory());
    } catch (GeneralSecurityException e) {
      throw new IOException(e);
    }
  }

  private static List<String> paths(Map<String, String> environment, String variable) {
    return Stream.of(environment.getOrDefault(variable, "").split(":", -1))
        .filter(path -> !path.isEmpty())
        .toList();
  }

  private static Collection<? extends Certificate> certificatesIn(byte[] pem, String name)
      throws IOException {
    try (InputStream in = new ByteArrayInputStream(pem)) {
      return CertificateFactory.getInstance("X.509").generateCertificates(in);
    } catch (GeneralSecurityException e) {
      throw new IOException(name + " holds no PEM certificate", e);
    }
  }

  /** The usual ones, for a client that has a certificate of its own. */
  public static SSLContext presenting(KeyManager[] keys) throws IOException {
    try {
      return context(keys, managers(usualAndPrivate));
    } catch (GeneralSecurityException e) {
      throw new IOException(e);
    }
  }

  private static KeyStore storeOf(Collection<? extends Certificate> authorities)
      throws IOException, GeneralSecurityException {
    KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
    store.load(null, null);
    for (Certificate authority : authorities) {
      store.setCertificateEntry("ca" + store.size(), authority);
    }
    return store;
  }

  /** Without a store, those of Java's own authorities. */
  private static TrustManager[] managers(@Nullable KeyStore store) throws GeneralSecurityException {
    TrustManagerFactory factory = TrustManagerFactory.getInstance("PKIX");
    factory.init(store);
    return factory.getTrustManagers();
  }

  /** All, for a manifest that turns verification off. */
  public static SSLContext anyone() throws IOException {
    try {
      return context(null, new TrustAllManager());
    } catch (GeneralSecurityException e) {
      throw new IOException(e);
    }
  }

  private static SSLContext context(KeyManager @Nullable [] keys, TrustManager... managers)
      throws GeneralSecurityException {
    SSLContext context = SSLContext.getInstance("TLS");
    context.init(keys, managers, null);
    return context;
  }
}
