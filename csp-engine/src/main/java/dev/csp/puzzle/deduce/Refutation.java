package dev.csp.puzzle.deduce;

import com.google.common.collect.Lists;
import dev.csp.model.Atom;
import dev.csp.model.Constraint;
import dev.csp.puzzle.board.Board;
import dev.csp.puzzle.board.Contradiction;
import dev.csp.puzzle.board.Fact;
import dev.csp.puzzle.board.Justification;
import dev.csp.puzzle.board.Rule;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The part of a guess's consequences that its contradiction needs.
 *
 * @param forced what follows from the guess, in order, less the routine eliminations
 * @param known the facts used that hold without the guess
 */
public record Refutation(
    Atom guess,
    List<Fact> forced,
    List<Fact> known,
    List<Constraint> constraints,
    Contradiction end) {
  private static final int FEW = 3;

  private static final Comparator<Refutation> SIMPLEST_FIRST =
      Comparator.comparingDouble(Refutation::rating).thenComparingInt(it -> it.known().size());

  /**
   * Traces the board's contradiction back. Paring each reason is slow, and so is kept for the
   * refutation that is chosen.
   */
  static Refutation trace(Board board, Atom guess, boolean pared) {
    Contradiction end = board.contradiction();
    Set<Rule> rules = new LinkedHashSet<>();
    Set<Fact> seen = new HashSet<>();
    List<Fact> forced = new ArrayList<>();
    List<Fact> known = new ArrayList<>();
    Atom blocked = end.blocked();
    Deque<Fact> pending = new ArrayDeque<>(reasons(end.cause(), blocked, pared, rules));
    if (blocked != null) {
      pending.addAll(board.about(blocked.variable(), board.now()));
    }
    while (!pending.isEmpty()) {
      Fact fact = pending.pop();
      if (!seen.add(fact)) {
        continue;
      }
      if (!board.dependsOnGuess(fact)) {
        known.add(fact);
      } else if (!fact.cause.equals(Justification.NONE)) {
        pending.addAll(reasons(fact.cause, fact.atom, pared, rules));
        if (fact.isValue() || !(fact.cause.rule() instanceof AllDifferentRule)) {
          forced.add(fact);
        }
      }
    }
    forced.sort(Comparator.comparingInt(fact -> fact.time));
    known.sort(Comparator.comparingInt(fact -> fact.time));
    List<Constraint> constraints = rules.stream().map(rule -> rule.constraint).distinct().toList();
    // A variable that has its value is not left without one: the rule is broken.
    boolean breaksRule = blocked != null && board.isPlaced(blocked.variable());
    Contradiction told = breaksRule ? new Contradiction(end.cause(), null, null) : end;
    return new Refutation(guess, forced, known, Lists.reverse(constraints), told);
  }

  private static List<Fact> reasons(
      Justification cause, @Nullable Atom conclusion, boolean pared, Set<Rule> rules) {
    Rule rule = cause.rule();
    List<Fact> reasons = cause.reasons().get();
    if (rule == null) {
      return reasons;
    }
    rules.add(rule);
    return pared
        ? rule.pare(reasons, conclusion == null ? List.of() : List.of(conclusion))
        : reasons;
  }

  boolean isSimplerThan(@Nullable Refutation other) {
    return other == null || SIMPLEST_FIRST.compare(this, other) < 0;
  }

  public boolean usesFewConstraints() {
    return constraints.size() <= FEW;
  }

  /** Returns the number of inferences, counting the last. */
  int length() {
    return forced.size() + 1;
  }

  public double rating() {
    return Ratings.ofRefutation(this);
  }
}
