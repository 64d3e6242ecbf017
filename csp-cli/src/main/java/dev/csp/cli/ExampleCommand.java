package dev.csp.cli;

import dev.csp.examples.Catalogue;
import dev.csp.examples.CrossChecked;
import dev.csp.examples.Example;
import dev.csp.problem.Problem;
import dev.csp.problem.Question;
import dev.csp.solver.Solver;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Lists the examples, or runs one.")
final class ExampleCommand extends SearchCommand {
  @Parameters(index = "0", arity = "0..1", paramLabel = "NAME", description = "The example to run.")
  private @Nullable String name;

  @Parameters(
      index = "1..*",
      paramLabel = "INSTANCE",
      description = "The FILE (- for standard input), SIZE or PUZZLE, if the example takes one.")
  private List<String> instance = new ArrayList<>();

  @Option(names = "--count", order = -9, description = "Count the solutions.")
  private boolean count;

  @Override
  void answer(Solver solver, Printer printer, Terminal terminal) {
    if (name == null) {
      list(printer);
      return;
    }
    Example example = named(name);
    if (instance.isEmpty()) {
      run(example.problem(), solver, printer);
    } else if (example.parser().isPresent()) {
      String typed = String.join(" ", instance);
      run(UsageException.onRefusal(() -> example.parser().get().apply(typed)), solver, printer);
    } else if (example.loader().isPresent() && instance.size() == 1) {
      String file = instance.get(0);
      InputFiles.reading(
          file, () -> run(load(example.loader().get(), file, terminal), solver, printer));
    } else {
      String takes = example.loader().isPresent() ? "one file" : "no file";
      throw new UsageException("The " + example.name() + " example takes " + takes);
    }
  }

  private static Problem load(Example.Loader loader, String file, Terminal terminal)
      throws IOException {
    try (Reader text = InputFiles.open(file, terminal)) {
      return loader.load(text, InputFiles.nameOf(file));
    }
  }

  private void run(Problem problem, Solver solver, Printer printer) {
    Question question = count ? Question.count() : problem.question();
    Reply reply = ProblemReplies.answer(problem, question, solver);
    if (problem instanceof CrossChecked checked && !reply.wasStopped()) {
      Map<String, Long> counts = checked.otherCounts();
      reply.field("otherCounts", counts);
      counts.forEach(
          (how, found) ->
              reply.line(() -> "With " + how + ": " + Reply.quantity(found, "solution") + "."));
    }
    printer.print(reply);
  }

  private static Example named(String name) {
    List<Example> examples = Catalogue.all();
    for (Example example : examples) {
      if (example.name().equalsIgnoreCase(name)) {
        return example;
      }
    }
    String names = String.join(", ", examples.stream().map(Example::name).toList());
    throw new UsageException("There is no example '" + name + "'; choose from " + names);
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
