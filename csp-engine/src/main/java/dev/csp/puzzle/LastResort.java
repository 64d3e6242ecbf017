package dev.csp.puzzle;

import com.google.common.collect.Iterables;
import com.google.common.math.DoubleMath;
import dev.csp.engine.limit.Stopped;
import dev.csp.model.Atom;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.search.Limit;
import dev.csp.search.Result;
import dev.csp.search.Status;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Deduces by search what no guess settles by itself. */
final class LastResort {
  /** With more constraints and facts than this, all are cited. */
  private static final int MAX_PARED = 500;

  private static final int SPARE_DECISIONS = 100;

  private final Model model;
  private final Board board;
  private final Guesses guesses;
  private final Effort effort;
  private final Effort.Searches searches;
  private final Narrator narrator;

  LastResort(
      Model model,
      Board board,
      Guesses guesses,
      Effort effort,
      Effort.Searches searches,
      Narrator narrator) {
    this.model = model;
    this.board = board;
    this.guesses = guesses;
    this.effort = effort;
    this.searches = searches;
    this.narrator = narrator;
  }

  /** Returns null if every value that remains is part of a solution. */
  @Nullable Deduction next() {
    List<IntVar> open =
        model.variables().stream()
            .filter(x -> !board.isPlaced(x))
            .sorted(Comparator.comparingLong(x -> board.store.size(x.index())))
            .toList();
    List<Fact> known =
        model.variables().stream()
            .flatMap(x -> board.about(x, board.now()).stream())
            .filter(fact -> fact.cause.rule() == null)
            .toList();
    for (IntVar x : open) {
      for (Atom guess = nextGuess(x); guess != null; guess = nextGuess(x)) {
        List<Atom> supposed = new ArrayList<>(Fact.atoms(known));
        supposed.add(guess);
        Result result = search(supposed, guess);
        if (result.status() == Status.UNSATISFIABLE) {
          double bits =
              open.stream()
                  .mapToDouble(y -> DoubleMath.log2((double) board.store.size(y.index())))
                  .sum();
          Atom wrong = guess;
          return new Deduction(
              Technique.SEARCH,
              Ratings.ofSearch(bits),
              List.of(Atoms.opposite(wrong)),
              () -> cite(wrong, known, result.statistics().decisions()));
        }
        guesses.notePossible(result.solution().orElseThrow(() -> new Stopped(Limit.NODES)));
      }
    }
    return null;
  }

  private @Nullable Atom nextGuess(IntVar x) {
    Atom other = guesses.otherThanUsual(x);
    return other != null ? other : Iterables.getFirst(guesses.doubtful(x), null);
  }

  /** A bound that can be passed is pushed as far as it goes, not one value at a time. */
  private Result search(List<Atom> supposed, Atom guess) {
    return switch (guess.relation()) {
      case LE ->
          searches.ask(Effort.UNCAPPED, it -> it.assuming(supposed).minimize(guess.variable()));
      case GE ->
          searches.ask(Effort.UNCAPPED, it -> it.assuming(supposed).maximize(guess.variable()));
      default -> searches.solve(supposed);
    };
  }

  /** Drops whatever the refutation can do without at about the same cost. */
  private Step cite(Atom guess, List<Fact> known, long decisions) {
    List<Statement> constraints =
        Statement.of(model.constraints()).stream().filter(it -> !it.isAtomic()).toList();
    List<Fact> facts = known;
    if (constraints.size() + known.size() <= MAX_PARED) {
      long cap = 2 * decisions + SPARE_DECISIONS;
      Checker checker = Checker.of(model, effort);
      List<Statement> needed =
          Shrinker.shrink(constraints, rest -> isRefuted(checker, rest, known, guess, cap));
      facts = Shrinker.shrink(known, rest -> isRefuted(checker, needed, rest, guess, cap));
      constraints = needed;
    }
    return narrator.search(Atoms.opposite(guess), Statement.constraints(constraints), facts);
  }

  private static boolean isRefuted(
      Checker checker, List<Statement> constraints, List<Fact> facts, Atom guess, long cap) {
    List<Atom> atoms = new ArrayList<>(Fact.atoms(facts));
    atoms.add(guess);
    return checker.check(constraints, List.of(), atoms, cap).status() == Status.UNSATISFIABLE;
  }
}
