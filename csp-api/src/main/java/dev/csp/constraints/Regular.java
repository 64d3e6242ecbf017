package dev.csp.constraints;

import dev.csp.model.Term;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An automaton accepts the terms, read in order. Its states are numbered from 0, the start. */
public final class Regular extends Global {
  /**
   * One way on from a state.
   *
   * @param from the state before
   * @param value the value of the term that is read
   * @param to the state after
   */
  public record Move(int from, long value, int to) {}

  private final Automaton<?> automaton;
  private final List<Move> moves;

  <T> Regular(List<? extends Term<T>> terms, Automaton<T> automaton) {
    super(Terms.encode(terms));
    Map<T, Long> codes = new HashMap<>();
    this.automaton = automaton;
    this.moves =
        automaton.steps.stream()
            .map(
                step ->
                    new Move(
                        step.from(),
                        codes.computeIfAbsent(step.symbol(), symbol -> Term.codeIn(terms, symbol)),
                        step.to()))
            .toList();
  }

  /** Returns the number of states. */
  public int stateCount() {
    return automaton.stateCount;
  }

  /** Returns the moves. Several may leave one state on one value. */
  public List<Move> moves() {
    return moves;
  }

  /** Returns whether the sequence may end in {@code state}. */
  public boolean accepts(int state) {
    return automaton.accepting.contains(state);
  }

  @Override
  boolean holds(long[] values) {
    BitSet states = new BitSet();
    states.set(0);
    for (long value : values) {
      BitSet next = new BitSet();
      for (Move move : moves) {
        if (move.value() == value && states.get(move.from())) {
          next.set(move.to());
        }
      }
      states = next;
    }
    return states.stream().anyMatch(this::accepts);
  }

  @Override
  public String toString() {
    return Terms.call("regular", List.of(terms(), automaton));
  }
}
