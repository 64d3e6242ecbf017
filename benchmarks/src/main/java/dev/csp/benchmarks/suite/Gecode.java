package dev.csp.benchmarks.suite;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.collect.Streams;
import dev.csp.benchmarks.match.Bounds;
import dev.csp.benchmarks.match.Processes;
import dev.csp.benchmarks.match.Score;
import dev.csp.benchmarks.match.SolverSetup;
import dev.csp.benchmarks.suite.SuiteModel.Sized;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The suite in Gecode. MiniZinc flattens each model first, off the clock.
 *
 * @param level the annotation for all-different and circuit: val, bounds or domain
 */
record Gecode(String level) implements SolverSetup.Runner {
  private static final Path MODELS = Processes.ROOT.resolve("benchmarks/src/main/minizinc");
  private static final Pattern GLOBAL =
      Pattern.compile("(?m)^(constraint (?:all_different_int|gecode_circuit)\\(.*?\\)).*;$");
  private static final Pattern OUTPUT = Pattern.compile("::\\s*output_(var|array\\(.*?\\))");

  static boolean isInstalled() throws InterruptedException {
    try {
      return Processes.outputOf(List.of("minizinc", "--solvers")).contains("Gecode");
    } catch (IOException missing) {
      return false;
    }
  }

  @Override
  public List<Score> run(List<String> sources, Duration limit, boolean cpuClock)
      throws IOException, InterruptedException {
    List<Score> scores = new ArrayList<>();
    Path flat = Files.createTempFile("suite", ".fzn");
    Path printed = Files.createTempFile("suite", ".txt");
    try {
      for (String source : sources) {
        Sized sized = Sized.parse(source);
        Files.writeString(flat, flatten(sized));
        // A file takes the line that marks each solution faster than a pipe does.
        Processes.outputOf(
            List.of(
                "fzn-gecode",
                "-a",
                "-s",
                "-p",
                "1",
                "-time",
                "" + limit.toMillis(),
                "-o",
                "" + printed,
                "" + flat));
        scores.add(score(sized.model(), Files.readString(printed)));
      }
    } finally {
      Files.delete(flat);
      Files.delete(printed);
    }
    return scores;
  }

  private String flatten(Sized sized) throws IOException, InterruptedException {
    Path model = MODELS.resolve(sized.model() + ".mzn");
    String flat =
        Processes.quietOutputOf(
            List.of(
                "minizinc",
                "--compile",
                "--solver",
                "gecode",
                "-I",
                MODELS.resolve("gecode").toString(),
                "--no-output-ozn",
                "--output-fzn-to-stdout",
                "-D",
                "n=" + sized.n(),
                model.toString()));
    checkState(
        GLOBAL.matcher(flat).find() == sized.model().hasGlobals(),
        "The global constraints of %s did not reach Gecode's own filters",
        model);
    flat = GLOBAL.matcher(flat).replaceAll("$1 :: " + level + ";");
    return sized.model() == SuiteModel.GOLOMB ? flat : OUTPUT.matcher(flat).replaceAll("");
  }

  private static Score score(SuiteModel model, String printed) {
    boolean complete = printed.contains("==========") || printed.contains("=UNSATISFIABLE=");
    Bounds answer =
        model == SuiteModel.GOLOMB
            ? Bounds.ofMinimum(
                last(printed, "(\\d+)\\]\\);").map(Long::valueOf).orElse(Long.MAX_VALUE), complete)
            : Bounds.ofCount(Long.parseLong(statistic(printed, "solutions")), complete);
    return new Score(
        answer,
        Long.parseLong(statistic(printed, "failures")),
        Double.parseDouble(statistic(printed, "solveTime")));
  }

  private static String statistic(String printed, String name) {
    return last(printed, "mzn-stat:? " + name + "=(\\S+)").orElseThrow();
  }

  private static Optional<String> last(String printed, String regex) {
    return Streams.findLast(
        Pattern.compile(regex).matcher(printed).results().map(it -> it.group(1)));
  }
}
