package dev.csp.spark;

import dev.csp.problems.queens.Queens;
import dev.csp.problems.queens.Square;
import dev.csp.search.Answer;
import dev.csp.search.Count;
import dev.csp.search.Result;
import dev.csp.solver.Solver;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.apache.spark.api.java.JavaSparkContext;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The arguments and the output of {@link QueensJob}. */
@Command(
    name = "spark-submit csp-spark.jar",
    description = "Finds a board of N queens, or counts them, on Spark.")
final class QueensJobCommand implements Callable<Integer> {
  @Parameters(paramLabel = "N", description = "The number of rows.")
  private int size;

  @Option(names = "--count", description = "Count the boards.")
  private boolean count;

  @Option(names = "--no-plugins", description = "Use the shared search.")
  private boolean noPlugins;

  @Option(
      names = "--block",
      paramLabel = "R,C",
      description = "Keep the square on row R, column C empty, from 1. Repeatable.")
  private List<String> blocked = new ArrayList<>();

  @Option(names = "--parts", paramLabel = "K", description = "Make at most K tasks.")
  private @Nullable Integer parts;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  @Spec private CommandSpec spec = CommandSpec.create();

  private QueensJobCommand() {}

  static CommandLine line() {
    return new CommandLine(new QueensJobCommand())
        .setExecutionExceptionHandler(
            (e, line, parsed) -> {
              if (!(e instanceof IllegalArgumentException)) {
                throw e;
              }
              line.getErr().println("csp: " + e.getMessage());
              return CommandLine.ExitCode.USAGE;
            });
  }

  @Override
  public Integer call() {
    Factory<Queens> board = board(size, List.copyOf(blocked));
    Queens queens = board.create();
    if (count && blocked.isEmpty() && size > Queens.MAX_COUNTED_SIZE) {
      throw new IllegalArgumentException(
          "The limit for counting an open board is " + Queens.MAX_COUNTED_SIZE + ", not " + size);
    }
    if (parts != null) {
      SparkSolver.checkParts(parts);
    }
    try (JavaSparkContext spark = SparkSolver.newContext(queens.toString())) {
      SparkSolver solver = SparkSolver.on(spark);
      if (noPlugins) {
        solver = solver.withSolver(() -> Solver.builder().noPlugins().build());
      }
      SparkPrepared<Queens> search =
          (parts == null ? solver : solver.withParts(parts)).prepare(board);
      Answer answer = count ? printCount(search) : printBoard(search);
      out()
          .printf(
              Locale.ROOT,
              "Answered by %s in %s tasks and %.1f s.%n",
              answer.solver(),
              answer.statistics().details().get("tasks"),
              answer.statistics().elapsed().toMillis() / 1e3);
      return answer.isComplete() ? 0 : 3;
    }
  }

  private PrintWriter out() {
    return spec.commandLine().getOut();
  }

  private static Factory<Queens> board(int size, List<String> blocked) {
    return () ->
        Queens.of(size).withBlocked(blocked.stream().map(QueensJobCommand::square).toList());
  }

  private static Square square(String text) {
    if (!text.matches("\\d{1,9},\\d{1,9}")) {
      throw new IllegalArgumentException("A square is written as in 3,5, not " + text);
    }
    String[] numbers = text.split(",", 2);
    return new Square(Integer.parseInt(numbers[0]) - 1, Integer.parseInt(numbers[1]) - 1);
  }

  private Answer printCount(SparkPrepared<Queens> search) {
    Count boards = search.count();
    out().println(boards + ".");
    return boards;
  }

  private Answer printBoard(SparkPrepared<Queens> search) {
    Result result = search.solve();
    out()
        .println(
            result
                .solution()
                .map(found -> search.problem().view(found).toString())
                .orElse(result.isComplete() ? "No solution." : "Stopped."));
    return result;
  }
}
