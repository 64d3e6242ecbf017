package dev.csp.examples;

import dev.csp.problem.Problem;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An entry in the {@link Catalogue}. */
public final class Example {
  /** Builds a problem from a user's file. */
  @FunctionalInterface
  public interface Loader {
    /** Reads {@code file}, and throws {@link dev.csp.problems.InputException} if it is wrong. */
    Problem load(Path file) throws IOException;
  }

  private final String name;
  private final String description;
  private final Supplier<Problem> builtIn;
  private final @Nullable Loader loader;

  Example(String name, String description, Supplier<Problem> builtIn) {
    this(name, description, builtIn, null);
  }

  Example(String name, String description, Supplier<Problem> builtIn, @Nullable Loader loader) {
    this.name = name;
    this.description = description;
    this.builtIn = builtIn;
    this.loader = loader;
  }

  /** Returns the name on the command line. */
  public String name() {
    return name;
  }

  /** Returns what it does, in one line. */
  public String description() {
    return description;
  }

  /** Builds the built-in instance. */
  public Problem problem() {
    return builtIn.get();
  }

  /** Returns how to build an instance from a file, if this example reads one. */
  public Optional<Loader> loader() {
    return Optional.ofNullable(loader);
  }
}
