package dev.csp.cli.output;

/** What the process tells its caller. */
public final class ExitCode {
  public static final int ANSWERED = 0;
  public static final int FAULT = 1;
  public static final int BAD_INPUT = 2;
  public static final int STOPPED = 3;

  private ExitCode() {}
}
