package dev.csp.cli;

import dev.csp.problem.Problem;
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

  Problem problem() {
    return UsageException.onRefusal(builder);
  }
}
