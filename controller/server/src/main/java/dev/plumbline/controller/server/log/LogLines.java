package dev.plumbline.controller.server.log;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jetty.util.IO;
import org.jspecify.annotations.Nullable;

/** Reads one log line by line. */
final class LogLines implements AutoCloseable {

  /** A longer line comes in parts. */
  private static final int LONGEST_LINE_BYTES = 1 << 20;

  private static final Pattern STAMP = Pattern.compile("(\\d{4}-\\d\\d-\\d\\dT[\\d:.]+\\S*) ");

  private final LogSource source;
  private final InputStream in;
  private final byte[] buffer = new byte[8192];
  private int next;
  private int end;
  private long bytesLeft;
  private boolean midLine;
  private String time;
  private String text = "";

  LogLines(LogSource source, long limitBytes) throws IOException {
    this.source = source;
    in = source.opener().open();
    bytesLeft = limitBytes;
    time = source.started();
  }

  LogSource source() {
    return source;
  }

  /** A kubelet's times have a fixed width, so they sort as text. */
  String time() {
    return time;
  }

  String text() {
    return text;
  }

  /** Moves to the next line, and says whether there is one. */
  boolean advance() throws IOException {
    boolean stamped = source.stamped() && !midLine;
    byte[] line = bytesLeft > 0 ? readLine() : null;
    if (line == null) {
      return false;
    }
    int start = 0;
    Matcher stamp = STAMP.matcher(new String(line, 0, Math.min(line.length, 40), UTF_8));
    if (stamped && stamp.lookingAt()) {
      time = stamp.group(1);
      start = stamp.end();
    }
    int length = (int) Math.min(line.length - start, bytesLeft);
    bytesLeft -= length + 1;
    text = new String(line, start, length, UTF_8);
    return true;
  }

  private byte @Nullable [] readLine() throws IOException {
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    while (next < end || fill()) {
      // A part ends between characters, never within one, unless the log is not text.
      boolean withinCharacter = (buffer[next] & 0xC0) == 0x80;
      midLine = line.size() >= LONGEST_LINE_BYTES + (withinCharacter ? 3 : 0);
      if (midLine) {
        return line.toByteArray();
      }
      int start = next;
      int stop = Math.min(end, next + Math.max(1, LONGEST_LINE_BYTES - line.size()));
      while (next < stop && buffer[next] != '\n') {
        next++;
      }
      line.write(buffer, start, next - start);
      if (next < stop) {
        next++;
        return line.toByteArray();
      }
    }
    return line.size() == 0 ? null : line.toByteArray();
  }

  private boolean fill() throws IOException {
    next = 0;
    end = Math.max(0, in.read(buffer));
    return end > 0;
  }

  @Override
  public void close() {
    IO.close(in);
  }
}
