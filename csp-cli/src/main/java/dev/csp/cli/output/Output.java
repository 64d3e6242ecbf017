package dev.csp.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.csp.search.Cancellation;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Timer;
import java.util.TimerTask;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Standard output, buffered so that quick results are cheap, and emptied by a timer so that none
 * waits behind a slow search. A failure to write cancels the search.
 */
public final class Output extends OutputStream {
  private static final int BUFFER_BYTES = 1 << 16;
  private static final long DELAY_MILLIS = 50;

  /** Results can no longer be written. */
  public static final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1;

    private Failure(IOException cause) {
      super(cause.getMessage(), cause);
    }

    /** Java tells a reader that has gone from a full disk by the system's message alone. */
    boolean isClosedPipe() {
      return String.valueOf(getMessage()).contains("pipe");
    }
  }

  private final OutputStream buffer;
  private final Cancellation cancellation;
  private final Timer timer = new Timer("output", true);
  private volatile Consumer<Failure> onFailure = unheeded -> {};
  private volatile @Nullable IOException failure;
  private volatile long written;

  Output(OutputStream destination, Cancellation cancellation) {
    this.buffer = new BufferedOutputStream(destination, BUFFER_BYTES);
    this.cancellation = cancellation;
    timer.schedule(
        new TimerTask() {
          @Override
          public void run() {
            deliver();
            if (failure != null) {
              onFailure.accept(new Failure(failure));
            }
          }
        },
        DELAY_MILLIS,
        DELAY_MILLIS);
  }

  /** Has the timer call {@code action} after a failure, since the command may never write again. */
  public void onFailure(Consumer<Failure> action) {
    onFailure = action;
  }

  public void print(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    write(bytes, 0, bytes.length);
  }

  @Override
  public void write(int value) {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public synchronized void write(byte[] bytes, int offset, int length) {
    checkOpen();
    try {
      buffer.write(bytes, offset, length);
      written += length;
    } catch (IOException e) {
      fail(e);
      throw new Failure(e);
    }
  }

  /** Returns the number of bytes accepted so far. */
  public long written() {
    return written;
  }

  /** Empties the buffer. A failure is kept for the next write to throw. */
  public synchronized void deliver() {
    try {
      buffer.flush();
    } catch (IOException e) {
      fail(e);
    }
  }

  @Override
  public synchronized void close() {
    timer.cancel();
    deliver();
    checkOpen();
  }

  private void fail(IOException cause) {
    failure = cause;
    cancellation.cancel();
  }

  /** Throws if results can no longer be written. */
  public void checkOpen() {
    if (failure != null) {
      throw new Failure(failure);
    }
  }
}
