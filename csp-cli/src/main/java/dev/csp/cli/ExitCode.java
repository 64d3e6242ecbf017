package dev.csp.cli;

/** What the process tells its caller. */
final class ExitCode {
  static final int ANSWERED = 0;
  static final int FAULT = 1;
  static final int BAD_INPUT = 2;
  static final int STOPPED = 3;

  private ExitCode() {}
}
