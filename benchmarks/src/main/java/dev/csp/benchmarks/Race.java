package dev.csp.benchmarks;

import java.io.IOException;
import java.io.PrintStream;
import java.util.List;
import java.util.Locale;

/** Entries that do the same work, one after another. The first is the one to beat. */
record Race(String name, String title, List<RaceEntry> entries) {
  Race(String name, String title, RaceEntry... entries) {
    this(name, title, List.of(entries));
  }

  /** Prints a table, and returns whether every entry gave the same answer. */
  boolean run(PrintStream out) throws IOException, InterruptedException {
    out.printf("%n### %s (`%s`)%n%n", title, name);
    out.println("| Side | Seconds | Speed-up | Peak memory | Answer |\n|---|---:|---:|---:|---|");
    Timing first = null;
    boolean agreed = true;
    for (RaceEntry entry : entries) {
      Timing timing = entry.measure();
      first = first == null ? timing : first;
      boolean same = timing.answer() == first.answer();
      agreed &= same;
      out.printf(
          Locale.ROOT,
          "| %s | %.3f | %.1fx | %s | %d%s |%n",
          entry.label(),
          timing.seconds(),
          first.seconds() / timing.seconds(),
          timing.peakMegabytes() == 0 ? "" : timing.peakMegabytes() + " MB",
          timing.answer(),
          same ? "" : " DISAGREES");
    }
    return agreed;
  }
}
