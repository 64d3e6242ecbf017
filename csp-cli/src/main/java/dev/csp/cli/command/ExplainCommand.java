package dev.csp.cli.command;

import dev.csp.cli.option.OutputOptions;
import dev.csp.cli.option.SearchOptions;
import dev.csp.cli.output.Printer;
import dev.csp.cli.output.Reply;
import dev.csp.cli.output.Terminal;
import dev.csp.cli.source.NamedProblem;
import dev.csp.cli.source.ProblemSource;
import dev.csp.solver.Solver;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Says why there is no solution, or gives the steps to the only one.")
final class ExplainCommand extends ProblemCommand {
  @Option(
      names = "--repair",
      order = -2,
      description = "If there is no solution, also say what to drop to get one.")
  private boolean repair;

  @Option(names = "--hint", order = -1, description = "Give only the next step.")
  private boolean hint;

  @Mixin private SearchOptions search = new SearchOptions();

  @Mixin private OutputOptions output = new OutputOptions();

  @Override
  int run(ProblemSource source, Terminal terminal) {
    Solver solver = search.toBuilder().cancellation(terminal.cancellation()).build();
    Printer printer = output.printer(terminal);
    List<NamedProblem> instances = source.instances(terminal);
    for (NamedProblem instance : instances) {
      if (terminal.cancellation().isCancelled()) {
        printer.stoppedEarly();
        break;
      }
      instance.error().ifPresent(printer::invalid);
      if (instance.error().isEmpty()) {
        Reply reply = new Explainer(instance.problem(), solver, source::json).reply(repair, hint);
        if (instances.size() > 1) {
          reply.field("instance", instance.name()).heading(() -> instance.name() + ":");
        }
        printer.print(reply);
      }
    }
    return printer.exitCode();
  }
}
