package dev.csp.cli;

import static dev.csp.cli.Reply.quantity;

import dev.csp.problems.colouring.Colouring;
import dev.csp.problems.colouring.ColouringCount;
import dev.csp.problems.colouring.ColouringResult;
import dev.csp.problems.colouring.GraphFile;
import dev.csp.search.Status;
import dev.csp.solver.Solver;
import java.io.Reader;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Colours a graph with the fewest colours.")
final class ColourCommand extends SearchCommand {
  @Parameters(
      paramLabel = "FILE",
      description = "A DIMACS .col graph or an edge list, or - for standard input.")
  private String file = "";

  @Option(
      names = {"--colours", "--colors"},
      order = -9,
      paramLabel = "K",
      description = "Ask whether K colours are enough.")
  private @Nullable Integer colours;

  @Option(names = "--count", order = -8, description = "Count the colourings with K colours.")
  private boolean count;

  @Override
  void answer(Solver solver, Printer printer, Terminal terminal) {
    if (count && colours == null) {
      throw new UsageException("--count needs the number of colours; add --colours K");
    }
    if (colours != null && colours < 0) {
      throw new UsageException("The number of colours cannot be negative: " + colours);
    }
    InputFiles.reading(
        file,
        () -> {
          try (Reader text = InputFiles.open(file, terminal)) {
            GraphFile read = GraphFile.read(text, InputFiles.nameOf(file));
            read.warnings().forEach(warning -> terminal.complain("warning: " + warning));
            printer.print(ask(Colouring.of(read.graph()), solver));
          }
        });
  }

  private Reply ask(Colouring<String> graph, Solver solver) {
    if (colours == null) {
      ColouringResult<String> fewest = graph.fewestColours(solver);
      Reply reply = reply(fewest);
      fewest.colours().ifPresent(used -> reply.field("objective", used));
      return reply;
    }
    if (count) {
      int available = colours;
      ColouringCount answer = UsageException.onRefusal(() -> graph.count(available, solver));
      return Reply.counting(answer, answer.value(), "colouring");
    }
    return reply(graph.solve(colours, solver));
  }

  private static Reply reply(ColouringResult<String> result) {
    String bound = "At least " + quantity(result.lowerBound(), "colour") + " needed.";
    if (result.colouring().isEmpty()) {
      return Reply.withoutSolution(result)
          .field("lowerBound", result.lowerBound())
          .line(() -> bound);
    }
    int used = result.colours().orElseThrow();
    String verdict = result.status() == Status.OPTIMAL ? ", the fewest possible." : ". " + bound;
    return new Reply(result)
        .field("colours", used)
        .field("lowerBound", result.lowerBound())
        .field("solution", result.colouring().orElseThrow())
        .line(() -> result.view().orElseThrow().text())
        .line(() -> quantity(used, "colour") + verdict);
  }
}
