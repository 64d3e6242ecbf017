package dev.csp.cli.command;

import dev.csp.cli.output.Figures;
import dev.csp.cli.output.Printer;
import dev.csp.cli.output.Reply;
import dev.csp.cli.output.Terminal;
import dev.csp.cli.source.ExampleSource;
import dev.csp.examples.Catalogue;
import dev.csp.examples.CrossChecked;
import dev.csp.examples.Example;
import dev.csp.problem.Problem;
import dev.csp.solver.Solver;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "Lists the examples, or runs one.")
final class ExampleCommand extends SearchCommand {
  @Mixin private ExampleSource source = new ExampleSource();

  @Override
  void answer(Solver solver, Printer printer, Terminal terminal) {
    if (source.isNamed()) {
      run(source.only(terminal).problem(), keyed(solver), printer);
    } else {
      list(printer);
    }
  }

  /** An example may have lambdas, whose meaning only its name and its instance tell. */
  private Solver keyed(Solver solver) {
    return solver
        .checkpoint()
        .map(file -> solver.toBuilder().checkpoint(file.withKey(source.key())).build())
        .orElse(solver);
  }

  private static void run(Problem problem, Solver solver, Printer printer) {
    Reply reply = ProblemReplies.answer(problem, problem.question(), solver);
    if (problem instanceof CrossChecked checked && !reply.wasStopped()) {
      Map<String, Long> counts = checked.otherCounts();
      reply.field("otherCounts", counts);
      counts.forEach(
          (how, found) ->
              reply.line(() -> "With " + how + ": " + Figures.quantity(found, "solution") + "."));
    }
    printer.print(reply);
  }

  private static void list(Printer printer) {
    List<Example> examples = Catalogue.all();
    int width = examples.stream().mapToInt(example -> usage(example).length()).max().orElse(0);
    for (Example example : examples) {
      Map<String, Object> fields = new LinkedHashMap<>();
      fields.put("name", example.name());
      fields.put("description", example.description());
      fields.put("readsFile", example.loader().isPresent());
      example.argument().ifPresent(argument -> fields.put("argument", argument));
      String usage = usage(example);
      printer.print(fields, usage + " ".repeat(width - usage.length() + 2) + example.description());
    }
  }

  private static String usage(Example example) {
    return example.name() + example.argument().map(argument -> " [" + argument + "]").orElse("");
  }
}
