package dev.csp.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.csp.search.Cancellation;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;

/** All that one run of the command sees of its user. */
public final class Terminal {
  private final Cancellation cancellation = new Cancellation();
  private final InputStream in;
  private final Output out;
  private final PrintStream err;
  private final FaultReporter faults;
  private final boolean showsProgress;
  private volatile boolean owesFile;

  public Terminal(InputStream in, OutputStream out, OutputStream err, boolean showsProgress) {
    this.in = in;
    this.out = new Output(out, cancellation);
    this.err = new PrintStream(err, true, UTF_8);
    this.faults = new FaultReporter(this.err);
    this.showsProgress = showsProgress;
  }

  /** Returns the switch that is thrown when nobody wants more results. */
  public Cancellation cancellation() {
    return cancellation;
  }

  /** Says that the input has been read, and that a file is to be written even after Ctrl-C. */
  public void promiseFile() {
    owesFile = true;
  }

  public boolean owesFile() {
    return owesFile;
  }

  public InputStream in() {
    return in;
  }

  public Output out() {
    return out;
  }

  public PrintStream err() {
    return err;
  }

  public FaultReporter faults() {
    return faults;
  }

  public boolean showsProgress() {
    return showsProgress;
  }

  /** Prints an error or a warning, after the results that came before it. */
  public void complain(String message) {
    out.deliver();
    err.println("csp: " + message);
  }
}
