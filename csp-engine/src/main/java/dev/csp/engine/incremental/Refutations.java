package dev.csp.engine.incremental;

import dev.csp.model.Atom;
import dev.csp.model.IntExpr;
import dev.csp.search.Statistics;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the last few hard questions proved. Whichever search made the proof, it holds for any
 * question that assumes at least as much, and for any later state of the model.
 */
public final class Refutations {
  private static final int CAPACITY = 16;

  /** Anything quicker than this is proved again sooner than every later question could check it. */
  private static final long FEWEST_STEPS = 20_000;

  /** Under {@code core} there is no solution or, given a {@code cost}, none {@code below} it. */
  private record Proof(List<Atom> core, @Nullable IntExpr cost, long below) {}

  private final Deque<Proof> proofs = new ArrayDeque<>();

  synchronized Refutations copy() {
    Refutations copy = new Refutations();
    copy.proofs.addAll(proofs);
    return copy;
  }

  /** Notes that there is no solution under {@code core}, and the {@code work} that showed it. */
  public void noteNoSolution(List<Atom> core, Statistics work) {
    note(new Proof(core, null, 0), work);
  }

  /** Notes that {@code cost} is at least {@code least} under {@code assumptions}. */
  public void noteOptimum(List<Atom> assumptions, IntExpr cost, long least, Statistics work) {
    note(new Proof(assumptions, cost, least), work);
  }

  private synchronized void note(Proof proof, Statistics work) {
    if (work.decisions() + work.propagations() >= FEWEST_STEPS) {
      proofs.addFirst(proof);
      if (proofs.size() > CAPACITY) {
        proofs.removeLast();
      }
    }
  }

  /** Returns some of {@code assumptions} that are known to leave no solution, or null. */
  public synchronized @Nullable List<Atom> coreAmong(List<Atom> assumptions) {
    return proofs.isEmpty()
        ? null
        : under(assumptions)
            .filter(proof -> proof.cost() == null)
            .map(Proof::core)
            .findFirst()
            .orElse(null);
  }

  /** Returns a number that {@code cost} is known never to be below, under {@code assumptions}. */
  synchronized long leastCost(List<Atom> assumptions, IntExpr cost) {
    return under(assumptions)
        .filter(proof -> proof.cost() != null && ModelPool.areEqual(proof.cost(), cost))
        .mapToLong(Proof::below)
        .reduce(cost.lowerBound(), Math::max);
  }

  private Stream<Proof> under(List<Atom> assumptions) {
    Set<Atom> assumed = proofs.isEmpty() ? Set.of() : new HashSet<>(assumptions);
    return proofs.stream().filter(proof -> assumed.containsAll(proof.core()));
  }
}
