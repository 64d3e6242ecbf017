package dev.csp.flatzinc.parse;

import java.io.FilterReader;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.Reader;

/** A reader that gives up, between one buffer and the next, once its thread is interrupted. */
public final class InterruptibleReader extends FilterReader {
  public InterruptibleReader(Reader text) {
    super(text);
  }

  public static void check() throws InterruptedIOException {
    if (Thread.currentThread().isInterrupted()) {
      throw new InterruptedIOException("reading was interrupted");
    }
  }

  @Override
  public int read(char[] buffer, int offset, int length) throws IOException {
    check();
    return super.read(buffer, offset, length);
  }
}
