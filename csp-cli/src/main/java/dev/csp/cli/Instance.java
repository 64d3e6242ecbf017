package dev.csp.cli;

import dev.csp.lab.compare.ProblemInstance;
import dev.csp.problem.Problem;
import dev.csp.problems.InputException;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;

/**
 * One of the problems that a command line names.
 *
 * @param builder builds it anew, so that a long file's models need not all be kept
 * @param size its place in a range of sizes
 */
record Instance(String name, Supplier<? extends Problem> builder, OptionalInt size) {
  Instance(String name, Supplier<? extends Problem> builder) {
    this(name, builder, OptionalInt.empty());
  }

  /** A builder of a problem that has a method of its own, besides the shared search. */
  interface WithMethod extends Supplier<Problem> {
    ProblemInstance addMethodTo(ProblemInstance instance);
  }

  /** Stands in for the builder of one bad item in a file. */
  record Unreadable(InputException error) implements Supplier<Problem> {
    @Override
    public Problem get() {
      throw error;
    }
  }

  /** Returns why it could not be read, so that a command can go on to the others. */
  Optional<InputException> error() {
    return builder instanceof Unreadable bad ? Optional.of(bad.error()) : Optional.empty();
  }

  Problem problem() {
    return UsageException.onRefusal(builder);
  }

  ProblemInstance toCompare(boolean withMethod) {
    ProblemInstance plain =
        size.isPresent()
            ? ProblemInstance.ofSize(family(), size.getAsInt(), this::problem)
            : ProblemInstance.of(name, this::problem);
    return withMethod && builder instanceof WithMethod own ? own.addMethodTo(plain) : plain;
  }

  /** A sized instance's name ends with its size. */
  private String family() {
    return name.substring(0, name.lastIndexOf(' '));
  }
}
