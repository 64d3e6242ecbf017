package dev.csp.benchmarks;

import java.io.IOException;
import java.io.PrintStream;
import java.util.List;
import java.util.Locale;

/** Entrants that do the same work, one after another. The first is the one to beat. */
record Race(String name, String title, List<Entrant> entrants) {
  Race(String name, String title, Entrant... entrants) {
    this(name, title, List.of(entrants));
  }

  /** Prints a table, and returns whether every entrant gave the same answer. */
  boolean run(PrintStream out) throws IOException, InterruptedException {
    out.printf("%n### %s (`%s`)%n%n", title, name);
    out.println(
        "| Entrant | Seconds | Speed-up | Peak memory | Answer |\n|---|---:|---:|---:|---|");
    Timing first = null;
    boolean agreed = true;
    for (Entrant entrant : entrants) {
      Timing timing = entrant.measure();
      first = first == null ? timing : first;
      boolean same = timing.answer() == first.answer();
      agreed &= same;
      out.printf(
          Locale.ROOT,
          "| %s | %.3f | %.1fx | %s | %d%s |%n",
          entrant.label(),
          timing.seconds(),
          first.seconds() / timing.seconds(),
          timing.peakMegabytes() == 0 ? "" : timing.peakMegabytes() + " MB",
          timing.answer(),
          same ? "" : " DISAGREES");
    }
    return agreed;
  }
}
