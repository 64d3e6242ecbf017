package dev.csp.constraints;

import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.Multimaps;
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
  private final ImmutableListMultimap<Integer, Move> movesFrom;

  <T> Regular(List<? extends Term<T>> terms, Automaton<T> automaton) {
    super(Term.encodeAlike(terms));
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
    this.movesFrom = Multimaps.index(moves, Move::from);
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
      for (int state = states.nextSetBit(0); state >= 0; state = states.nextSetBit(state + 1)) {
        for (Move move : movesFrom.get(state)) {
          if (move.value() == value) {
            next.set(move.to());
          }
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
