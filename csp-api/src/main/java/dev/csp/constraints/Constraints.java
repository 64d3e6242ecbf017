package dev.csp.constraints;

import dev.csp.model.Assignment;
import dev.csp.model.Constraint;
import dev.csp.model.IntExpr;
import dev.csp.model.IntVar;
import dev.csp.model.Term;
import dev.csp.model.Var;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Factories for constraints, meant for static import. Comparisons are methods of {@link IntExpr}
 * and {@link Var}.
 */
public final class Constraints {
  private Constraints() {}

  /** A test of two integers. */
  @FunctionalInterface
  public interface IntBiPredicate {
    /** Returns whether the pair is allowed. */
    boolean test(int first, int second);
  }

  /** No two of {@code terms} are equal. */
  public static <T> AllDifferent allDifferent(List<? extends Term<T>> terms) {
    return new AllDifferent(Terms.encode(terms));
  }

  /** No two of {@code terms} are equal. */
  public static AllDifferent allDifferent(IntExpr... terms) {
    return allDifferent(List.of(terms));
  }

  /** No two of {@code variables} are equal. */
  @SafeVarargs
  @SuppressWarnings("varargs") // The array is only copied.
  public static <T> AllDifferent allDifferent(Var<T>... variables) {
    return allDifferent(List.of(variables));
  }

  /** No two of {@code term(0)} to {@code term(count - 1)} are equal. */
  public static AllDifferent allDifferent(int count, IntFunction<? extends IntExpr> term) {
    return allDifferent(IntStream.range(0, count).<IntExpr>mapToObj(term).toList());
  }

  /** The value of {@code x} passes {@code test}. */
  public static Constraint satisfying(IntVar x, IntPredicate test) {
    return satisfying(List.of(x), values -> test.test(values.value(x)));
  }

  /** The values of {@code x} and {@code y} pass {@code test}. */
  public static Constraint satisfying(IntVar x, IntVar y, IntBiPredicate test) {
    return satisfying(List.of(x, y), values -> test.test(values.value(x), values.value(y)));
  }

  /** The value of {@code x} passes {@code test}. */
  public static <A> Constraint satisfying(Var<A> x, Predicate<? super A> test) {
    return satisfying(List.of(x), values -> test.test(values.value(x)));
  }

  /** The values of {@code x} and {@code y} pass {@code test}. */
  public static <A, B> Constraint satisfying(
      Var<A> x, Var<B> y, BiPredicate<? super A, ? super B> test) {
    return satisfying(List.of(x, y), values -> test.test(values.value(x), values.value(y)));
  }

  /**
   * The values of {@code scope} pass {@code test}, which must read no other variable and must give
   * the same answer each time.
   *
   * <pre>{@code
   * satisfying(List.of(a, b, c), it -> it.value(a) * it.value(b) > it.value(c))
   * }</pre>
   */
  public static Constraint satisfying(List<? extends Term<?>> scope, Predicate<Assignment> test) {
    return new Satisfying(Terms.variables(Terms.encode(scope)), test);
  }
}
