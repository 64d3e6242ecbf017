package dev.csp.cli;

import static java.util.Objects.requireNonNull;

import com.google.common.hash.Funnels;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.csp.examples.Catalogue;
import dev.csp.examples.Example;
import dev.csp.problem.Problem;
import dev.csp.problem.Question;
import java.io.File;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments that name an example and its instances. */
final class ExampleSource implements ProblemSource {
  @Parameters(index = "0", arity = "0..1", paramLabel = "NAME", description = "The example to run.")
  private @Nullable String name;

  @Parameters(
      index = "1..*",
      paramLabel = "INSTANCE",
      description = "The FILE (- for standard input), SIZE or PUZZLE, if the example takes one.")
  private List<String> instance = new ArrayList<>();

  @Option(names = "--count", order = -9, description = "Count the solutions.")
  private boolean count;

  boolean isNamed() {
    return name != null;
  }

  @Override
  public List<Instance> instances(Terminal terminal) {
    if (name == null) {
      throw new UsageException("Name an example; csp example lists them");
    }
    Example example = named(name);
    if (instance.isEmpty()) {
      return List.of(new Instance(example.name(), () -> asked(example.problem())));
    }
    if (example.parser().isPresent()) {
      return typed(example, example.parser().get());
    }
    if (example.loader().isEmpty() || instance.size() > 1) {
      String takes = example.loader().isPresent() ? "one file" : "no file";
      throw new UsageException("The " + example.name() + " example takes " + takes);
    }
    return InputFiles.instances(
        instance.get(0),
        "",
        file -> {
          Problem problem = asked(InputFiles.parse(file, terminal, example.loader().get()::load));
          return () -> problem;
        });
  }

  /** Returns a text that changes whenever the example or its instance does. */
  String key() {
    Example example = named(requireNonNull(name));
    String text = String.join(" ", instance);
    if (instance.isEmpty() || example.parser().isPresent()) {
      return example.name() + " " + text;
    }
    File file = new File(text);
    if (!file.isFile()) {
      throw new UsageException("A checkpoint needs the instance in an ordinary file, not " + text);
    }
    Hasher key = Hashing.sha256().newHasher();
    InputFiles.reading(text, () -> Files.copy(file.toPath(), Funnels.asOutputStream(key)));
    return example.name() + " " + key.hash();
  }

  private List<Instance> typed(Example example, Function<String, Problem> parser) {
    String text = String.join(" ", instance);
    Optional<Sizes> sizes =
        example.argument().filter("SIZE"::equals).flatMap(label -> Sizes.parse(text));
    return sizes.isPresent()
        ? sizes.get().instances(example.name(), size -> asked(parser.apply(String.valueOf(size))))
        : List.of(new Instance(text, () -> asked(parser.apply(text))));
  }

  private Problem asked(Problem problem) {
    boolean changes = count && problem.question().kind() != Question.Kind.COUNT;
    return changes ? problem.withQuestion(Question.count()) : problem;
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
}
