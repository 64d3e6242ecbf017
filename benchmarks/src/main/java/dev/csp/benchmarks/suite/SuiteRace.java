package dev.csp.benchmarks.suite;

import dev.csp.benchmarks.match.Instance;
import dev.csp.benchmarks.match.Options;
import dev.csp.benchmarks.match.Row;
import dev.csp.benchmarks.match.SolverSetup;
import dev.csp.benchmarks.match.Tables;
import java.io.IOException;
import java.io.PrintStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** The eight models, with the same search order on every side. */
public final class SuiteRace {
  private static final Duration LIMIT = Duration.ofSeconds(60);
  private static final String OURS = "Ours";
  private static final String SETTINGS =
      """
      Each model has a process of its own on each side. Choco 6.0.2 has `SettingsBuilder.prod()`.
      Gecode's time is its own `solveTime`, without flattening, and it prints only a separator for each solution that it counts.
      Each peer has the level of all-different or circuit that proved quickest for it on that model.
      """;

  /** How Choco and Gecode name their quickest filters for a model. */
  private record Levels(String choco, String gecode) {
    static Levels of(SuiteModel model) {
      return switch (model) {
        case ALL_INTERVAL, GOLOMB -> new Levels("BC", "bounds");
        case KNIGHTS -> new Levels("AC", "domain");

        default -> new Levels("FC", "val");
      };
    }
  }

  private SuiteRace() {}

  /** Prints a table, and returns the rows behind it. */
  public static List<Row> run(Options options, PrintStream out)
      throws IOException, InterruptedException {
    Tables.heading(
        out, "Eight models with fixed search orders", "suite", options.limitOr(LIMIT), SETTINGS);
    boolean hasGecode = hasGecode(out);
    List<Row> rows = new ArrayList<>();
    List<String> levels = new ArrayList<>();
    for (SuiteModel model : SuiteModel.values()) {
      Levels best = Levels.of(model);
      List<SolverSetup> sides = new ArrayList<>();
      sides.add(SolverSetup.ours(OURS, OurSuite.class, ""));
      sides.add(SolverSetup.peer("Choco", ChocoSuite.class, best.choco));
      if (hasGecode) {
        sides.add(new SolverSetup("Gecode", false, new Gecode(best.gecode)));
      }
      for (Row row : Row.play(List.of(model.instance()), sides, options.limitOr(LIMIT), options)) {
        rows.add(row);
        levels.add(model.hasGlobals() ? best.choco + ", " + best.gecode : "");
      }
    }
    List<String> sides = Tables.sides(rows);
    if (sides.contains(OURS) && sides.size() > 1 && rows.stream().allMatch(Row::isSettledByAll)) {
      printSpeedUps(out, rows, levels);
    } else {
      Tables.instances(out, rows);
    }
    return rows;
  }

  /** Shows which of the peers' levels the main race should use. */
  public static List<Row> compareLevels(Options options, PrintStream out)
      throws IOException, InterruptedException {
    Tables.heading(
        out,
        "The peers' filters on the suite",
        "suite-levels",
        options.limitOr(LIMIT),
        "Each level of all-different or circuit.");
    List<SolverSetup> sides = new ArrayList<>();
    // Plain AC is left out, since it throws an Error on costas.
    for (String level : List.of("NEQS", "FC", "BC", "AC_REGIN")) {
      sides.add(SolverSetup.peer("Choco " + level, ChocoSuite.class, level));
    }
    for (String level : hasGecode(out) ? List.of("val", "bounds", "domain") : List.<String>of()) {
      sides.add(new SolverSetup("Gecode " + level, false, new Gecode(level)));
    }
    List<Instance> instances =
        Stream.of(SuiteModel.values())
            .filter(SuiteModel::hasGlobals)
            .map(SuiteModel::instance)
            .toList();
    List<Row> rows = Row.play(instances, sides, options.limitOr(LIMIT), options);
    Tables.instances(out, rows);
    return rows;
  }

  private static boolean hasGecode(PrintStream out) throws InterruptedException {
    boolean installed = Gecode.isInstalled();
    if (!installed) {
      out.printf("%nGecode is left out: it needs `minizinc` and `fzn-gecode` on the path.%n");
    }
    return installed;
  }

  private static void printSpeedUps(PrintStream out, List<Row> rows, List<String> levels) {
    List<String> peers = Tables.sides(rows).stream().filter(side -> !side.equals(OURS)).toList();
    List<String> columns = new ArrayList<>(List.of("Model", "Answer", "Ours, s", "Failures"));
    List<String> means =
        new ArrayList<>(List.of("Geometric mean", "", geometricSeconds(rows, OURS), ""));
    for (String peer : peers) {
      columns.addAll(List.of(peer + ", s", "Failures", "Speed-up"));
      means.addAll(
          List.of(
              geometricSeconds(rows, peer),
              "",
              times(geometricMean(rows, row -> speedUp(row, peer)))));
    }
    columns.add("Peers' levels");
    means.add("");
    Tables.header(out, columns);
    for (int i = 0; i < rows.size(); i++) {
      Row row = rows.get(i);
      List<String> cells =
          new ArrayList<>(List.of(Tables.name(row), Tables.count(row.of(OURS).answer().most())));
      row.scores()
          .forEach(
              (side, score) -> {
                cells.addAll(
                    List.of(Tables.seconds(score.seconds()), Tables.count(score.failures())));
                if (!side.equals(OURS)) {
                  cells.add(times(speedUp(row, side)));
                }
              });
      cells.add(levels.get(i));
      Tables.line(out, cells);
    }
    Tables.line(out, means);
  }

  private static double speedUp(Row row, String peer) {
    return row.of(peer).seconds() / row.of(OURS).seconds();
  }

  private static String geometricSeconds(List<Row> rows, String side) {
    return Tables.seconds(geometricMean(rows, row -> row.of(side).seconds()));
  }

  private static double geometricMean(List<Row> rows, ToDoubleFunction<Row> figure) {
    return Math.exp(rows.stream().mapToDouble(figure).map(Math::log).average().orElseThrow());
  }

  private static String times(double ratio) {
    return String.format(Locale.ROOT, "%.1fx", ratio);
  }
}
