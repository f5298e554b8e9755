package dev.plumbline.runtime.kube.connection;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509TrustManager;

/**
 * How the server's certificate is verified.
 *
 * @param authorities in PEM; empty for those of the JVM
 * @param serverName the name to ask for and expect; empty for the address's host
 */
record ServerTrust(String authorities, boolean insecure, String serverName) {
  static ServerTrust of(Section cluster) throws UnusableSettings {
    ServerTrust trust =
        new ServerTrust(
            cluster.pem("certificate-authority"),
            cluster.isTrue("insecure-skip-tls-verify"),
            cluster.text("tls-server-name"));
    if (trust.insecure && !trust.authorities.isEmpty()) {
      throw cluster.fault("give either certificate-authority or insecure-skip-tls-verify");
    }
    return trust;
  }

  X509TrustManager manager() throws IOException, GeneralSecurityException {
    if (insecure) {
      return new TrustAllManager();
    }
    KeyStore store = null;
    if (!authorities.isEmpty()) {
      store = KeyStore.getInstance(KeyStore.getDefaultType());
      store.load(null, null);
      for (X509Certificate authority : certificates(authorities, "certificate-authority")) {
        store.setCertificateEntry("ca" + store.size(), authority);
      }
    }
    TrustManagerFactory factory = TrustManagerFactory.getInstance("PKIX");
    factory.init(store);
    return (X509TrustManager) factory.getTrustManagers()[0];
  }

  /** Like Go, it passes over the text's other blocks, such as a key. */
  static List<X509Certificate> certificates(String pem, String field) throws UnusableSettings {
    List<X509Certificate> found = new ArrayList<>();
    Matcher block =
        Pattern.compile("-----BEGIN CERTIFICATE-----[^-]*-----END CERTIFICATE-----").matcher(pem);
    try {
      while (block.find()) {
        InputStream in = new ByteArrayInputStream(block.group().getBytes(UTF_8));
        found.add(
            (X509Certificate) CertificateFactory.getInstance("X.509").generateCertificate(in));
      }
    } catch (CertificateException e) {
      throw new UnusableSettings(field + " holds a damaged certificate", e);
    }
    if (found.isEmpty()) {
      throw new UnusableSettings(field + " holds no PEM certificate");
    }
    return found;
  }
}
