package dev.csp.puzzle;

import com.google.common.collect.Iterables;
import dev.csp.engine.store.Meter;
import dev.csp.model.Atom;
import dev.csp.model.Constraint;
import dev.csp.model.IntVar;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A puzzle's constraints as rules, and how easy consequences spread through them. */
final class Rules {
  /** Bounds can creep through wide domains for ever, and nobody would follow such an argument. */
  private static final int MAX_FACTS_PER_GUESS = 50_000;

  private static final int MAX_PAIRS = 10_000;

  final List<Distinct> distinct = new ArrayList<>();
  final List<General> general = new ArrayList<>();
  private final List<List<Rule>> byVariable = new ArrayList<>();
  private @Nullable List<Pair> pairs;
  private long wave;

  /** Two rules, and the variables of either. */
  record Pair(Rule first, Rule second, List<IntVar> scope) {
    Pair(Rule first, Rule second) {
      this(
          first,
          second,
          Stream.concat(first.scope.stream(), second.scope.stream()).distinct().toList());
    }

    boolean contains(Rule rule) {
      return rule.equals(first) || rule.equals(second);
    }
  }

  Rules(List<Constraint> constraints, int variables, Pruner pruner) {
    for (int x = 0; x < variables; x++) {
      byVariable.add(new ArrayList<>());
    }
    for (Constraint constraint : constraints) {
      Distinct apart = Distinct.of(constraint);
      if (apart != null) {
        add(apart, distinct);
      }
      if (apart == null || (!apart.fitsWord() && apart.size() > 2)) {
        add(new General(constraint, pruner), general);
      }
    }
  }

  private <R extends Rule> void add(R rule, List<R> kind) {
    kind.add(rule);
    rule.scope.forEach(x -> on(x).add(rule));
  }

  private List<Rule> on(IntVar x) {
    return byVariable.get(x.index());
  }

  /** Returns pairs that share two variables or more; with fewer, they add nothing to each other. */
  List<Pair> overlappingPairs(Meter meter) {
    if (pairs == null) {
      List<Pair> found = new ArrayList<>();
      Set<Rule> done = new HashSet<>();
      for (Rule rule : Iterables.<Rule>concat(distinct, general)) {
        done.add(rule);
        Map<Rule, Integer> shared = new HashMap<>();
        for (IntVar x : found.size() < MAX_PAIRS ? rule.scope : List.<IntVar>of()) {
          meter.spend(on(x).size());
          for (Rule other : on(x)) {
            if (!done.contains(other) && shared.merge(other, 1, Integer::sum) == 2) {
              found.add(new Pair(rule, other));
            }
          }
        }
      }
      pairs = found;
    }
    return pairs;
  }

  /** Makes the eliminations that follow from the values stated since {@code time}. */
  boolean eliminate(Board board, int time, Predicate<Rule> allowed) {
    for (int end = board.now(); time < end; time++) {
      Fact fact = board.factAt(time);
      if (fact.isValue()) {
        for (Rule rule : on(fact.atom.variable())) {
          if (rule instanceof Distinct apart
              && allowed.test(rule)
              && !apart.eliminate(board, fact)) {
            return false;
          }
        }
      }
    }
    return true;
  }

  /**
   * Follows a guess wave by wave, so that the nearest contradiction is met first. Returns whether
   * there is one within so many waves.
   */
  boolean refutes(Board board, Atom guess, Predicate<Rule> allowed, int waves) {
    int start = board.now();
    board.add(guess, Justification.NONE);
    List<Rule> woken = new ArrayList<>();
    for (int from = start; from < board.now() && waves-- > 0; ) {
      if (!eliminate(board, from, allowed)) {
        return true;
      }
      wave++;
      for (int end = board.now(); from < end; from++) {
        IntVar x = board.factAt(from).atom.variable();
        if (board.store.isFixed(x.index()) && !board.isPlaced(x)) {
          board.add(Atom.eq(x, board.store.min(x.index())), onlyValue(board, x));
        }
        for (Rule rule : on(x)) {
          if (rule.lastWave != wave && allowed.test(rule)) {
            rule.lastWave = wave;
            woken.add(rule);
          }
        }
      }
      for (Rule rule : woken) {
        if (!rule.apply(board)) {
          return true;
        }
      }
      woken.clear();
      if (board.now() - start > MAX_FACTS_PER_GUESS) {
        break;
      }
    }
    return false;
  }

  static Justification onlyValue(Board board, IntVar x) {
    int time = board.now();
    return new Justification(null, () -> board.about(x, time));
  }
}
