package dev.csp.spark;

/** The main class of {@code csp-spark.jar}, which finds a board of N queens or counts them. */
public final class QueensJob {
  private QueensJob() {}

  /**
   * Runs the job. The exit code is 2 for bad arguments.
   *
   * @param args {@code N [--count] [--no-plugins] [--block R,C]... [--parts K]}
   */
  public static void main(String[] args) {
    int code = QueensJobCommand.line().execute(args);
    // A cluster manager may take any call of exit for a failure.
    if (code != 0) {
      System.exit(code);
    }
  }
}
