package dev.csp.puzzle.conflict;

import com.google.common.collect.Iterables;
import dev.csp.engine.limit.Meter;
import dev.csp.model.Assignment;
import dev.csp.model.Comparison;
import dev.csp.model.Constraint;
import dev.csp.model.Domain;
import dev.csp.model.IntVar;
import dev.csp.puzzle.check.DeletionMinimiser;
import dev.csp.puzzle.check.Statement;
import dev.csp.search.Solution;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Proves members of a conflict to be needed without searching. An assignment that breaks just one
 * member shows that it is needed, and changing one value often gives an assignment that breaks just
 * one other. This is Belov and Marques-Silva's recursive model rotation, over finite domains.
 */
final class ModelRotation {
  private static final int MAX_VALUES_TRIED = 64;
  private static final int MAX_TRIES_PER_MEMBER = 2048;

  private final Map<IntVar, List<Statement>> users = new HashMap<>();
  private final Set<Statement> rules;
  private final DeletionMinimiser<Statement> conflict;
  private final Meter meter;

  @SuppressWarnings("ArrayRecordComponent") // Witnesses are never compared.
  private record Witness(Statement broken, int[] values) {}

  ModelRotation(List<Statement> rules, DeletionMinimiser<Statement> conflict, Meter meter) {
    this.rules = new HashSet<>(rules);
    this.conflict = conflict;
    this.meter = meter;
    for (Statement statement : Iterables.concat(rules, conflict.kept())) {
      for (IntVar x : new HashSet<>(statement.constraint.scope())) {
        users.computeIfAbsent(x, key -> new ArrayList<>()).add(statement);
      }
    }
  }

  /** Learns what it can from a solution of the rules and of some members. */
  void learnFrom(Solution solution) {
    List<Statement> broken =
        conflict.kept().stream()
            .filter(statement -> !solution.isTrue(statement.constraint))
            .toList();
    conflict.blame(broken);
    if (broken.size() != 1 || !conflict.markNeeded(broken.get(0))) {
      return;
    }
    Set<Statement> members = new HashSet<>(conflict.kept());
    Deque<Witness> pending = new ArrayDeque<>();
    int[] values = solution.variables().stream().mapToInt(solution::value).toArray();
    pending.push(new Witness(broken.get(0), values));
    while (!pending.isEmpty()) {
      rotate(pending.pop(), members, pending);
    }
  }

  private void rotate(Witness witness, Set<Statement> members, Deque<Witness> pending) {
    int[] values = witness.values();
    Assignment state = x -> values[x.index()];
    Constraint broken = witness.broken().constraint;
    int tries = 0;
    for (IntVar x : broken.scope()) {
      int original = values[x.index()];
      for (int value : alternatives(x, broken, state)) {
        values[x.index()] = value;
        Statement next = holds(broken, state) ? onlyBroken(x, state, members) : null;
        if (next != null && conflict.markNeeded(next)) {
          pending.push(new Witness(next, values.clone()));
        }
        if (++tries == MAX_TRIES_PER_MEMBER) {
          return;
        }
      }
      values[x.index()] = original;
    }
  }

  /** In a wide domain, the likely values are those that just close a comparison's gap. */
  private static int[] alternatives(IntVar x, Constraint broken, Assignment state) {
    Domain domain = x.domain();
    if (domain.size() <= MAX_VALUES_TRIED) {
      return domain.stream().toArray();
    }
    long now = state.value(x);
    long gap =
        broken.definition() instanceof Comparison comparison
            ? comparison.left().evaluate(state) - comparison.right().evaluate(state)
            : 0;
    return LongStream.concat(
            LongStream.of(now - gap, now + gap),
            broken.scope().stream().limit(MAX_VALUES_TRIED / 3).mapToLong(y -> state.value(y)))
        .flatMap(value -> LongStream.of(value, value - 1, value + 1))
        .filter(domain::contains)
        .distinct()
        .mapToInt(Math::toIntExact)
        .toArray();
  }

  private @Nullable Statement onlyBroken(IntVar changed, Assignment state, Set<Statement> members) {
    Statement only = null;
    for (Statement statement : users.getOrDefault(changed, List.of())) {
      boolean isRule = rules.contains(statement);
      if ((isRule || members.contains(statement)) && !holds(statement.constraint, state)) {
        if (isRule || only != null) {
          return null;
        }
        only = statement;
      }
    }
    return only;
  }

  private boolean holds(Constraint constraint, Assignment state) {
    meter.spend(Meter.USER_CALL);
    return constraint.isSatisfiedBy(state);
  }
}
