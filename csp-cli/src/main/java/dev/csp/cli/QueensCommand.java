package dev.csp.cli;

import static dev.csp.cli.UsageException.onRefusal;

import dev.csp.problems.queens.Placement;
import dev.csp.problems.queens.Queens;
import dev.csp.problems.queens.QueensResult;
import dev.csp.problems.queens.Square;
import dev.csp.search.Count;
import dev.csp.search.Limit;
import dev.csp.solver.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

@Command(description = "Places N queens so that none attacks another.")
final class QueensCommand extends SearchCommand {
  @Parameters(paramLabel = "N", description = "The size of the board.")
  private int size;

  @Option(names = "--count", order = -9, description = "Count the boards.")
  private boolean count;

  @Option(names = "--all", order = -8, description = "List every board.")
  private boolean all;

  @Option(
      names = "--limit",
      order = -7,
      paramLabel = "K",
      description = "List or count at most K boards.")
  private @Nullable Long limit;

  @Option(
      names = "--place",
      order = -6,
      paramLabel = "R,C",
      converter = SquareConverter.class,
      description = "Put a queen on row R, column C, from 1. Repeatable.")
  private List<Square> placed = new ArrayList<>();

  @Option(
      names = "--block",
      order = -5,
      paramLabel = "R,C",
      converter = SquareConverter.class,
      description = "Keep that square empty. Repeatable.")
  private List<Square> blocked = new ArrayList<>();

  @Override
  void answer(Solver chosen, Printer printer, Terminal terminal) {
    if (count && all) {
      throw new UsageException("Give either --count or --all, not both");
    }
    Queens queens = onRefusal(this::board);
    Solver solver = onRefusal(() -> limited(chosen));
    if (count) {
      printer.print(Reply.counting(onRefusal(() -> queens.count(solver))));
    } else if (all || limit != null) {
      list(queens, solver, printer);
    } else {
      printer.print(reply(queens.solve(solver)));
    }
  }

  private Queens board() {
    Queens open = Queens.of(size);
    return placed.isEmpty() && blocked.isEmpty() ? open : open.place(placed).block(blocked);
  }

  private Solver limited(Solver solver) {
    return limit == null ? solver : solver.toBuilder().solutionLimit(limit).build();
  }

  private static void list(Queens queens, Solver solver, Printer printer) {
    Count listed = queens.enumerate(solver, result -> printer.print(reply(result)));
    if (listed.stoppedBy().filter(cause -> cause != Limit.SOLUTIONS).isPresent()) {
      printer.print(new Reply(listed).line(() -> "There may be more solutions."));
    } else if (listed.value() == 0) {
      printer.print(Reply.withoutSolution(listed));
    }
  }

  private static Reply reply(QueensResult result) {
    Optional<Placement> found = result.placement();
    if (found.isEmpty()) {
      return Reply.withoutSolution(result);
    }
    Placement board = found.get();
    return new Reply(result)
        .field("solution", board.columns().stream().mapToInt(column -> column + 1).toArray())
        .line(() -> board.view().text());
  }

  static final class SquareConverter implements ITypeConverter<Square> {
    private static final Pattern SQUARE = Pattern.compile(" *(\\d{1,9}) *, *(\\d{1,9}) *");

    @Override
    public Square convert(String text) {
      Matcher square = SQUARE.matcher(text);
      if (!square.matches()) {
        throw new TypeConversionException(
            "'" + text + "' is not a row and a column, from 1, such as 1,4");
      }
      return new Square(
          Integer.parseInt(square.group(1)) - 1, Integer.parseInt(square.group(2)) - 1);
    }
  }
}
