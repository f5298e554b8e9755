package dev.plumbline.controller.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/**
 * Standard output for a verb that only prints, and may do so for hours. Java ignores the signal
 * that ends other programs once the reader of their pipe has gone, so this ends the process itself.
 */
final class FollowedOutput extends OutputStream {
  private final OutputStream out = new FileOutputStream(FileDescriptor.out);

  @Override
  public void write(int oneByte) {
    write(new byte[] {(byte) oneByte}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) {
    try {
      out.write(bytes, offset, length);
    } catch (IOException e) {
      boolean readerHasEnough = "Broken pipe".equals(e.getMessage());
      if (!readerHasEnough) {
        System.err.println("plumbline: cannot write the output: " + e.getMessage());
      }
      Runtime.getRuntime().exit(readerHasEnough ? 0 : Main.CANNOT_RUN);
    }
  }
}
