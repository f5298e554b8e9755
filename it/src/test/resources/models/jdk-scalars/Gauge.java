// Scalar types of the JDK, each with its range or syntax.
package cases.jdkscalars;

import io.fabric8.kubernetes.api.model.Namespaced;
import io.fabric8.kubernetes.client.CustomResource;
import io.fabric8.kubernetes.model.annotation.Group;
import io.fabric8.kubernetes.model.annotation.Version;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URI;
import java.net.URL;
import java.util.Currency;
import java.util.Locale;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;

@Group("jdk-scalars.example.com")
@Version("v1")
public class Gauge extends CustomResource<Gauge.Spec, Void> implements Namespaced {
  public static class Spec {
    public char letter;
    public float ratio;
    public BigDecimal price;
    public BigInteger count;
    public AtomicInteger hits;
    public AtomicReference<String> note;
    public byte[] blob;
    public UUID id;
    public URI link;
    public URL home;
    public Currency currency;
    public Locale locale;
    public int[][] grid;
  }
}
