package dev.csp.puzzle;

import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import dev.csp.engine.limit.Meter;
import dev.csp.model.Atom;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.problem.Wording;
import dev.csp.search.Solution;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Solves a puzzle as a person would, by always taking the simplest step. */
final class Deducer {
  private final List<IntVar> variables;
  private final Board board;
  private final Narrator narrator;
  private final Pruner pruner;
  private final Rules rules;
  private final Guesses guesses;
  private final LastResort lastResort;

  private final Quiet<Rule> glancedAt;
  private final Quiet<Rule> exhausted;
  private Grade grade = Grade.NO_STEPS;

  /** Starts on {@code model}, which {@code searches} has prepared and {@code solution} solves. */
  Deducer(
      Model model, Wording wording, Solution solution, Effort effort, Effort.Searches searches) {
    Meter meter = effort.newMeter();
    Phrases phrases = new Phrases(wording);
    List<Statement> statements = Statement.of(model.constraints());
    variables = model.variables();
    board = new Board(variables, meter);
    glancedAt = new Quiet<>(board);
    exhausted = new Quiet<>(board);
    narrator = new Narrator(phrases);
    pruner = new Pruner(model, meter, phrases::isNumber);
    List<Statement> general =
        statements.stream().filter(statement -> !statement.isAtomic()).toList();
    rules = new Rules(Statement.constraints(general), variables.size(), pruner);
    guesses = new Guesses(board, rules, variables, phrases::isNumber);
    guesses.notePossible(solution);
    lastResort = new LastResort(model, board, guesses, effort, searches, narrator);
    List<Atom> given = new ArrayList<>();
    statements.forEach(statement -> given.addAll(statement.atoms));
    for (IntVar x : variables) {
      if (x.domain().size() == 1) {
        board.add(Atom.eq(x, x.domain().min()), Justification.NONE);
      }
    }
    establish(given, 0);
  }

  /** Returns the grade, once every variable has its value. */
  @Nullable Grade grade() {
    return variables.stream().allMatch(board::isPlaced) ? grade : null;
  }

  void take(Deduction deduction) {
    grade = grade.with(deduction);
    establish(deduction.conclusions(), board.now());
  }

  private void establish(List<Atom> facts, int since) {
    boolean consistent =
        facts.stream().allMatch(fact -> board.add(fact, Justification.NONE))
            && rules.all.eliminate(board, since);
    checkState(
        consistent,
        "%s contradicts a solution; a constraint's test or propagator is at fault",
        facts);
  }

  /** Returns the simplest deduction, or null if there is none up to the {@code hardest} allowed. */
  @Nullable Deduction next(Difficulty hardest) {
    List<Supplier<@Nullable Deduction>> ways =
        List.of(
            this::onlyPlace,
            this::onlyValue,
            this::oneConstraint,
            this::stubbornConstraint,
            this::subset,
            this::guess);
    for (Supplier<@Nullable Deduction> way : ways) {
      board.store.meter().spend(variables.size());
      Deduction found = way.get();
      if (found != null) {
        return found.technique().difficulty().compareTo(hardest) <= 0 ? found : null;
      }
    }
    return hardest == Difficulty.EXTREME ? lastResort.next() : null;
  }

  private @Nullable Deduction onlyPlace() {
    Distinct best = null;
    long fewestOpen = Long.MAX_VALUE;
    for (Distinct rule : rules.distinct) {
      long open = rule.lonelyValue(board) < 0 ? Long.MAX_VALUE : openIn(rule);
      if (open < fewestOpen) {
        best = rule;
        fewestOpen = open;
      }
    }
    if (best == null) {
      return null;
    }
    Distinct rule = best;
    int bit = rule.lonelyValue(board);
    Atom place = requireNonNull(rule.placeFor(board, bit));
    Justification cause = rule.nowhereElse(board, bit, place.variable());
    return new Deduction(
        Technique.ONLY_PLACE,
        Ratings.ONLY_PLACE,
        List.of(place),
        () -> narrator.onlyPlace(place, rule, cause.reasons().get()));
  }

  private @Nullable Deduction onlyValue() {
    for (IntVar x : variables) {
      if (board.store.isFixed(x.index()) && !board.isPlaced(x)) {
        Atom value = Atom.eq(x, board.store.min(x.index()));
        return new Deduction(
            Technique.ONLY_VALUE,
            Ratings.ONLY_VALUE,
            List.of(value),
            () -> narrator.onlyValue(value, board.about(x, board.now())));
      }
    }
    return null;
  }

  private @Nullable Deduction oneConstraint() {
    for (General rule : changed(glancedAt)) {
      List<Atom> news = rule.consequences(board.store).orElseThrow(() -> faulty(rule));
      if (!news.isEmpty()) {
        return new Deduction(
            Technique.ONE_CONSTRAINT,
            Ratings.ONE_CONSTRAINT,
            news,
            () ->
                narrator.oneConstraint(
                    news, rule, rule.pare(rule.cause(board).reasons().get(), news)));
      }
      glancedAt.note(rule);
    }
    return null;
  }

  private @Nullable Deduction stubbornConstraint() {
    for (General rule : changed(exhausted)) {
      long tuples = Pruner.tuples(rule, board.store);
      if (tuples > General.FEW_TUPLES && tuples <= General.MANY_TUPLES) {
        List<Atom> news = pruner.prune(rule, board.store, tuples).orElseThrow(() -> faulty(rule));
        if (!news.isEmpty()) {
          return new Deduction(
              Technique.ONE_CONSTRAINT,
              Ratings.ONE_STUBBORN_CONSTRAINT,
              news,
              () -> narrator.oneConstraint(news, rule, rule.cause(board).reasons().get()));
        }
      }
      exhausted.note(rule);
    }
    return null;
  }

  private @Nullable Deduction subset() {
    Subset best = null;
    for (Distinct rule : rules.distinct) {
      Subset found = exhausted.isStill(rule, rule.scope) ? null : Subset.simplest(rule, board);
      if (found == null) {
        exhausted.note(rule);
      }
      best = found != null && (best == null || found.size() < best.size()) ? found : best;
    }
    if (best == null) {
      return null;
    }
    Subset subset = best;
    List<Atom> news = subset.conclusions(board);
    return new Deduction(
        Technique.SUBSET,
        Ratings.ofSubset(subset.size()),
        news,
        () -> narrator.subset(news, subset, subset.reasons(board)));
  }

  private @Nullable Deduction guess() {
    Refutation found = guesses.simplest();
    if (found == null) {
      return null;
    }
    Atom conclusion = Atoms.opposite(found.guess());
    return new Deduction(
        found.technique(),
        found.rating(),
        List.of(conclusion),
        () -> narrator.refutation(conclusion, found));
  }

  /** Returns the rules that have changed since they were looked at, the least open first. */
  private List<General> changed(Quiet<Rule> quiet) {
    TreeMap<Long, List<General>> byOpen = new TreeMap<>();
    for (General rule : rules.general) {
      if (!quiet.isStill(rule, rule.scope)) {
        byOpen.computeIfAbsent(openIn(rule), key -> new ArrayList<>()).add(rule);
      }
    }
    return byOpen.values().stream().flatMap(List::stream).toList();
  }

  private long openIn(Rule rule) {
    return rule.scope.stream().filter(x -> !board.isPlaced(x)).count();
  }

  private static IllegalStateException faulty(Rule rule) {
    return new IllegalStateException(
        "The test or propagator of " + rule.constraint + " rejects a solution that it accepted");
  }
}
