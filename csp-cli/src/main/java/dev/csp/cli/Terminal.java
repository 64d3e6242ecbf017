package dev.csp.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.csp.search.Cancellation;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;

/** All that one run of the command sees of its user. */
final class Terminal {
  private final Cancellation cancellation = new Cancellation();
  private final InputStream in;
  private final Output out;
  private final PrintStream err;
  private final Faults faults;
  private final boolean showsProgress;
  private volatile boolean owesFile;

  Terminal(InputStream in, OutputStream out, OutputStream err, boolean showsProgress) {
    this.in = in;
    this.out = new Output(out, cancellation);
    this.err = new PrintStream(err, true, UTF_8);
    this.faults = new Faults(this.err);
    this.showsProgress = showsProgress;
  }

  /** Returns the switch that is thrown when nobody wants more results. */
  Cancellation cancellation() {
    return cancellation;
  }

  /** Says that the input has been read, and that a file is to be written even after Ctrl-C. */
  void promiseFile() {
    owesFile = true;
  }

  boolean owesFile() {
    return owesFile;
  }

  InputStream in() {
    return in;
  }

  Output out() {
    return out;
  }

  PrintStream err() {
    return err;
  }

  Faults faults() {
    return faults;
  }

  boolean showsProgress() {
    return showsProgress;
  }

  /** Prints an error or a warning, after the results that came before it. */
  void complain(String message) {
    out.deliver();
    err.println("csp: " + message);
  }
}
