package dev.csp.puzzle.deduce;

import dev.csp.model.Atom;
import dev.csp.puzzle.board.Board;
import dev.csp.puzzle.board.Fact;
import dev.csp.puzzle.board.Justification;
import dev.csp.puzzle.board.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Rules that are joined by their variables, and how easy consequences spread through them. */
public final class RuleNetwork {
  /** Bounds can creep through wide domains for ever, and nobody would follow such an argument. */
  private static final int MAX_FACTS_PER_GUESS = 50_000;

  /** What came of following a guess. */
  enum Outcome {
    REFUTED,
    /** All its consequences are on the board, and they can hold together. */
    HARMLESS,
    GIVEN_UP
  }

  private final Rule[][] byVariable;

  /** The only two rules that take part, or null if all do. */
  private final @Nullable Rule first;

  private final @Nullable Rule second;

  private RuleNetwork(Rule[][] byVariable, @Nullable Rule first, @Nullable Rule second) {
    this.byVariable = byVariable;
    this.first = first;
    this.second = second;
  }

  static RuleNetwork of(List<Rule> rules, int variables) {
    List<List<Rule>> on = Stream.<List<Rule>>generate(ArrayList::new).limit(variables).toList();
    for (Rule rule : rules) {
      for (int x : rule.ids) {
        on.get(x).add(rule);
      }
    }
    return new RuleNetwork(
        on.stream().map(it -> it.toArray(Rule[]::new)).toArray(Rule[][]::new), null, null);
  }

  RuleNetwork only(Rule one, Rule other) {
    return new RuleNetwork(byVariable, one, other);
  }

  /** Returns every rule on a variable, in an array that must not be changed. */
  Rule[] on(int x) {
    return byVariable[x];
  }

  @SuppressWarnings("ReferenceEquality") // A rule is equal only to itself.
  private boolean has(Rule rule) {
    return first == null || rule == first || rule == second;
  }

  /** Makes the eliminations that follow from the values stated since {@code time}. */
  public boolean eliminate(Board board, int time) {
    for (int end = board.now(); time < end; time++) {
      Fact fact = board.factAt(time);
      if (fact.isValue()) {
        for (Rule rule : on(fact.id)) {
          if (has(rule)
              && rule instanceof AllDifferentRule apart
              && !apart.eliminate(board, fact)) {
            return false;
          }
        }
      }
    }
    return true;
  }

  /** Follows a guess for so many waves, so that the nearest contradiction is met first. */
  Outcome follow(Board board, Atom guess, int waves) {
    int start = board.now();
    board.add(guess, Justification.NONE);
    for (int from = start; from < board.now(); waves--) {
      if (waves == 0 || board.now() - start > MAX_FACTS_PER_GUESS) {
        return Outcome.GIVEN_UP;
      }
      if (!eliminate(board, from)) {
        return Outcome.REFUTED;
      }
      int end = board.now();
      for (Rule rule : wake(board, from, end)) {
        if (!rule.apply(board)) {
          return Outcome.REFUTED;
        }
      }
      from = end;
    }
    return Outcome.HARMLESS;
  }

  /** Places the variables that these facts have fixed, and returns the rules that they touch. */
  private List<Rule> wake(Board board, int from, int end) {
    List<Rule> woken = new ArrayList<>();
    for (int time = from; time < end; time++) {
      Fact fact = board.factAt(time);
      board.placeIfFixed(fact.atom.variable());
      for (Rule rule : on(fact.id)) {
        if (!rule.isWoken && has(rule)) {
          rule.isWoken = true;
          woken.add(rule);
        }
      }
    }
    for (Rule rule : woken) {
      rule.isWoken = false;
    }
    return woken;
  }
}
