package dev.plumbline.maven.read.source;

import java.net.URI;
import javax.tools.SimpleJavaFileObject;

/** The text of a source file, under the name that reports give it. */
final class SourceFile extends SimpleJavaFileObject {
  private final String shownAs;
  private final String text;

  SourceFile(URI location, String shownAs, String text) {
    // Javac wants a URI with a path, which that of an entry in a jar lacks.
    super(
        location.isOpaque() ? URI.create(location.getRawSchemeSpecificPart()) : location,
        Kind.SOURCE);
    this.shownAs = shownAs;
    this.text = text;
  }

  @Override
  public String getName() {
    return shownAs;
  }

  @Override
  public CharSequence getCharContent(boolean ignoreEncodingErrors) {
    return text;
  }
}
