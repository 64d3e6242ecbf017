package dev.csp.constraints;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * An immutable finite automaton, deterministic or not, for {@link Constraints#regular}. States are
 * any values: numbers, names or enum constants.
 *
 * <pre>{@code
 * Automaton<Shift> noTwoNights =
 *     Automaton.<Shift>startingAt("rested")
 *         .move("rested", DAY, "rested")
 *         .move("rested", NIGHT, "tired")
 *         .move("tired", DAY, "rested")
 *         .accept("rested", "tired")
 *         .build();
 * }</pre>
 *
 * @param <T> the type of the symbols
 */
public final class Automaton<T> {
  record Step<T>(int from, T symbol, int to) {}

  final int stateCount;
  final List<Step<T>> steps;
  final Set<Integer> accepting;

  private Automaton(Builder<T> builder) {
    this.stateCount = builder.numbers.size();
    this.steps = List.copyOf(builder.steps);
    this.accepting = Set.copyOf(builder.accepting);
  }

  /** Starts building an automaton that begins in {@code state}. */
  public static <T> Builder<T> startingAt(Object state) {
    return new Builder<>(state);
  }

  /** Accepts 0s and 1s whose runs of 1s have these lengths, in order: a line of a nonogram. */
  public static Automaton<Integer> ofRuns(List<Integer> lengths) {
    Builder<Integer> builder = Automaton.<Integer>startingAt(0).move(0, 0, 0).accept(0);
    int state = 0;
    for (int length : lengths) {
      checkArgument(length > 0, "A run cannot be %s long; for no runs, pass an empty list", length);
      for (int cell = 0; cell < length; cell++, state++) {
        builder.move(state, 1, state + 1);
      }
      builder.accepting.clear();
      builder.move(state, 0, state + 1).move(state + 1, 0, state + 1).accept(state, state + 1);
      state++;
    }
    return builder.build();
  }

  @Override
  public String toString() {
    return "an automaton of " + stateCount + " states";
  }

  /**
   * Collects an automaton's moves.
   *
   * @param <T> the type of the symbols
   */
  public static final class Builder<T> {
    private final Map<Object, Integer> numbers = new HashMap<>();
    private final List<Step<T>> steps = new ArrayList<>();
    private final Set<Integer> accepting = new HashSet<>();

    private Builder(Object start) {
      numbers.put(requireNonNull(start), 0);
    }

    private int numberOf(Object state) {
      return numbers.computeIfAbsent(requireNonNull(state), key -> numbers.size());
    }

    /** Lets {@code symbol} lead from one state to another. With no move, a symbol is rejected. */
    public Builder<T> move(Object from, T symbol, Object to) {
      steps.add(new Step<>(numberOf(from), requireNonNull(symbol), numberOf(to)));
      return this;
    }

    /** Lets a sequence end in any of {@code states}. */
    public Builder<T> accept(Object... states) {
      for (Object state : states) {
        accepting.add(numberOf(state));
      }
      return this;
    }

    /** Lets a sequence end in any state met so far. */
    public Builder<T> acceptAll() {
      accepting.addAll(numbers.values());
      return this;
    }

    /** Returns the automaton. */
    public Automaton<T> build() {
      return new Automaton<>(this);
    }
  }
}
