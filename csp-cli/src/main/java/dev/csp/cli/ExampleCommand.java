package dev.csp.cli;

import dev.csp.examples.Catalogue;
import dev.csp.examples.Example;
import dev.csp.problem.Problem;
import dev.csp.problem.Question;
import dev.csp.solver.Solver;
import java.nio.file.Path;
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
      index = "1",
      arity = "0..1",
      paramLabel = "FILE",
      description = "An instance of your own, if the example reads one.")
  private @Nullable String file;

  @Option(names = "--count", order = -9, description = "Count the solutions.")
  private boolean count;

  @Override
  void answer(Solver solver, Printer printer, Terminal terminal) {
    if (name == null) {
      list(printer);
      return;
    }
    Example example = named(name);
    String path = file;
    if (path == null) {
      run(example.problem(), solver, printer);
      return;
    }
    Example.Loader loader =
        example
            .loader()
            .orElseThrow(
                () -> new UsageException("The " + example.name() + " example takes no file"));
    InputFiles.reading(path, () -> run(loader.load(Path.of(path)), solver, printer));
  }

  private void run(Problem problem, Solver solver, Printer printer) {
    Question question = count ? Question.count() : problem.question();
    printer.print(ProblemReplies.answer(problem, question, solver));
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
      String usage = usage(example);
      printer.print(fields, usage + " ".repeat(width - usage.length() + 2) + example.description());
    }
  }

  private static String usage(Example example) {
    return example.name() + (example.loader().isPresent() ? " [FILE]" : "");
  }
}
