package dev.csp.lab.compare.run;

import static java.util.Objects.requireNonNull;

import dev.csp.problem.Problem;
import dev.csp.problem.Question;
import dev.csp.solver.Solver;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One problem of an experiment. Two instances are the same only if they are one object. */
public final class BenchmarkInstance {
  /** Another way to answer the instance's question. */
  public record Method(
      String name, String code, BiFunction<Solver, Question.Kind, ClaimedAnswer> call) {}

  private final String family;
  private final OptionalInt size;
  private final Supplier<? extends Problem> factory;
  private final @Nullable Method method;

  public BenchmarkInstance(
      String family,
      OptionalInt size,
      Supplier<? extends Problem> factory,
      @Nullable Method method) {
    this.family = requireNonNull(family);
    this.size = size;
    this.factory = requireNonNull(factory);
    this.method = method;
  }

  public BenchmarkInstance with(Method own) {
    return new BenchmarkInstance(family, size, factory, own);
  }

  public String name() {
    return size.isPresent() ? family + " " + size.getAsInt() : family;
  }

  public String family() {
    return family;
  }

  public OptionalInt size() {
    return size;
  }

  Problem build() {
    return requireNonNull(factory.get(), () -> "The factory of " + name() + " returned null");
  }

  Optional<Method> method() {
    return Optional.ofNullable(method);
  }
}
