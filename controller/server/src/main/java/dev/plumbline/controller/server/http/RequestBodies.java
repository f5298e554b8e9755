package dev.plumbline.controller.server.http;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.Semaphore;

/** Reads bodies into memory, within limits. */
final class RequestBodies {
  /** Kubernetes stores objects of up to 1.5 MiB. */
  static final int MOST_BYTES = 16 << 20;

  /** A slow sender holds a thread, so those without a login must not get them all. */
  private static final int MOST_FROM_STRANGERS = 32;

  private static final int CHUNK_BYTES = 64 << 10;
  private static final int SHARED_BYTES = 32 << 20;

  private final Semaphore strangers = new Semaphore(MOST_FROM_STRANGERS);

  /** What all requests under way may hold beyond their first chunks. */
  private final Semaphore chunks = new Semaphore(SHARED_BYTES / CHUNK_BYTES);

  byte[] read(RouteCall call, int most, boolean loggedIn) {
    if (call.http().req().getContentLengthLong() > most) {
      throw ServerError.tooLarge("the body", most);
    }
    if (!loggedIn && !strangers.tryAcquire()) {
      throw ServerError.tooMany(call.http(), "too many requests without a login are under way");
    }
    try {
      return readChunks(call, most);
    } catch (IOException e) {
      throw ServerError.badRequest("the body did not arrive in full");
    } finally {
      if (!loggedIn) {
        strangers.release();
      }
    }
  }

  private byte[] readChunks(RouteCall call, int most) throws IOException {
    InputStream in = call.http().req().getInputStream();
    ByteArrayOutputStream body = new ByteArrayOutputStream();
    while (true) {
      int wanted = Math.min(CHUNK_BYTES, most + 1 - body.size());
      byte[] chunk = in.readNBytes(wanted);
      body.writeBytes(chunk);
      if (body.size() > most) {
        throw ServerError.tooLarge("the body", most);
      } else if (chunk.length < wanted) {
        return body.toByteArray();
      } else if (!chunks.tryAcquire()) {
        throw ServerError.tooMany(call.http(), "too many large requests are under way");
      }
      call.onEnd(chunks::release);
    }
  }
}
