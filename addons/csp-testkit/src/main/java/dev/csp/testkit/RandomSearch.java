package dev.csp.testkit;

import dev.csp.model.Atom;
import dev.csp.model.Domain;
import dev.csp.model.IntVar;
import dev.csp.model.Relation;
import dev.csp.testkit.Fault.Kind;
import dev.csp.testkit.random.RandomChoices;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;

/** Searches a case to the end by random decisions, comparing each node with brute force. */
final class RandomSearch {
  /** Rounds of the meter, each about a thousand steps, that one propagation may take. */
  private static final int ALLOWANCE = 2000;

  /** Pruning by a constraint's test alone tries up to this many tuples for each variable. */
  private static final int TESTED_TUPLES = 4096;

  /** Bounds may rightly creep across a wide domain, so such a case is soon given up. */
  private static final int ALLOWANCE_WITH_MARGINS = 300;

  /** The slower checks run on the first few nodes, and on all those near the top. */
  private static final int INSPECTED_NODES = 10;

  private static final int INSPECTED_DEPTH = 2;

  /** Later decisions follow from one recorded seed, to keep the recorded choices few. */
  private static final int SCRIPTED_NODES = 6;

  private final CheckedConstraint subject;
  private final Case tried;
  private final RandomChoices choices;
  private final SearchLog log;
  private final int allowance;
  private final Random random;
  private int nodes;
  private int branchings;

  RandomSearch(CheckedConstraint subject, Case tried, RandomChoices choices) {
    this.subject = subject;
    this.tried = tried;
    this.choices = choices;
    this.log = new SearchLog(tried);
    this.allowance = allowanceFor(tried);
    this.random = new Random(choices.move(1 << 16));
  }

  private static int allowanceFor(Case tried) {
    double tuples = tried.cores.stream().mapToDouble(Domain::size).reduce(1, (a, b) -> a * b);
    return tried.hasMargins()
        ? ALLOWANCE_WITH_MARGINS
        : ALLOWANCE + tried.variables.size() * (int) Math.min(tuples, TESTED_TUPLES);
  }

  /** Throws a {@link Fault} at the first thing that is wrong. */
  void run() {
    try {
      int level = choices.move(TextbookLevelCheck.COUNT);
      Subproblem subproblem = Subproblem.within(tried, random);
      enter(subproblem);
      log.clear();
      PartialSolutionCheck.check(tried, subproblem.solutions(), random, log);
      if (!tried.hasMargins()) {
        TextbookLevelCheck.check(level, tried, subproblem, log);
      }
      log.clear();
      audit(subproblem);
    } catch (SteppedSolver.OutOfWork e) {
      if (!tried.hasMargins()) {
        throw log.fault(Kind.ENDLESS, "it took millions of steps over a few values");
      }
    } catch (Fault fault) {
      throw fault;
    } catch (RuntimeException | AssertionError e) {
      throw log.fault(Kind.THROWN, e.toString(), e);
    }
  }

  /** An explanation must hold everywhere, so solutions from another box also bear witness. */
  private void audit(Subproblem subproblem) {
    SteppedSolver engine = new SteppedSolver(tried.model, allowance);
    if (!tried.variables.isEmpty() && engine.start(List.of())) {
      List<int[]> solutions = new ArrayList<>(subproblem.solutions());
      if (!subproblem.opening().isEmpty()) {
        solutions.addAll(Subproblem.within(tried, random).solutions());
      }
      new ExplanationCheck(tried, engine, solutions, log, random).run(subproblem.opening());
    }
  }

  private SteppedSolver compile() {
    return new SteppedSolver(subject.exact() ? tried.unaided : tried.model, allowance);
  }

  private void enter(Subproblem subproblem) {
    SteppedSolver engine = compile();
    boolean alive = engine.start(List.of());
    for (Atom decision : subproblem.opening()) {
      checkKept(engine, alive, subproblem.solutions());
      if (!alive) {
        return;
      }
      log.decide(decision);
      alive = engine.decide(decision);
    }
    visit(engine, alive, subproblem.solutions(), 0);
  }

  private void visit(SteppedSolver engine, boolean alive, List<int[]> solutions, int depth) {
    checkKept(engine, alive, solutions);
    List<IntVar> open = tried.variables.stream().filter(x -> !engine.isFixed(x.index())).toList();
    if (alive && open.isEmpty()) {
      checkLeaf(engine, !solutions.isEmpty());
    }
    if (++nodes <= INSPECTED_NODES || depth <= INSPECTED_DEPTH) {
      inspect(engine, alive, solutions);
    }
    if (!alive || open.isEmpty()) {
      return;
    }
    for (Atom decision : branches(engine, open)) {
      log.decide(decision);
      int x = decision.variable().index();
      Predicate<int[]> agrees = tuple -> decision.relation().holds(tuple[x], decision.value());
      visit(engine, engine.decide(decision), solutions.stream().filter(agrees).toList(), depth + 1);
      engine.undo();
      log.undo();
    }
  }

  private List<Atom> branches(SteppedSolver engine, List<IntVar> open) {
    branchings++;
    IntVar x = open.get(choose(open.size()));
    int[] values = engine.values(x.index());
    int kind = choose(4);
    int value = values[choose(kind < 2 ? values.length : values.length - 1)];
    Atom first = new Atom(x, kind < 2 ? Relation.EQ : Relation.LE, value);
    Atom second = kind < 2 ? Atom.ne(x, value) : Atom.ge(x, value + 1);
    return kind % 2 == 0 ? List.of(first, second) : List.of(second, first);
  }

  private int choose(int count) {
    return branchings <= SCRIPTED_NODES ? choices.move(count) : random.nextInt(count);
  }

  private void checkKept(SteppedSolver engine, boolean alive, List<int[]> solutions) {
    for (int[] solution : solutions) {
      if (!alive || !engine.allows(solution)) {
        SteppedSolver fresh = compile();
        boolean stale = log.hasBacktracked() && fresh.start(log.path) && fresh.allows(solution);
        throw log.fault(
            stale ? Kind.STALE : Kind.LOST,
            (alive ? "propagation ruled out " : "propagation failed despite ")
                + log.show(solution)
                + ", which passes isSatisfiedBy");
      }
    }
  }

  private void checkLeaf(SteppedSolver engine, boolean isSolution) {
    int found = engine.completions();
    if (found == (isSolution ? 1 : 0)) {
      return;
    }
    String tuple = log.show(engine.domains().stream().mapToInt(Domain::min).toArray());
    if (isSolution) {
      throw log.fault(
          found == 0 ? Kind.LOST : Kind.REPEATED, tuple + " does not settle the helper variables");
    }
    // Explain it by a missed event or by stale state, if either is to blame.
    compareFixpoints(engine, true);
    throw log.fault(Kind.INVENTED, "propagation passed " + tuple + ", which fails isSatisfiedBy");
  }

  private void inspect(SteppedSolver engine, boolean alive, List<int[]> solutions) {
    compareFixpoints(engine, alive);
    if (alive && tried.strengthApplies) {
      for (Consistency claim : subject.claims()) {
        ConsistencyCheck.check(claim, tried, engine.domains(), solutions, log);
      }
    }
  }

  private void compareFixpoints(SteppedSolver engine, boolean alive) {
    if (!subject.monotone()) {
      return;
    }
    Optional<List<Domain>> reached = alive ? Optional.of(engine.domains()) : Optional.empty();
    Optional<List<Domain>> again = alive ? engine.domainsAfterWakingAll() : reached;
    if (!again.equals(reached)) {
      throw log.fault(
          Kind.NO_FIXPOINT,
          "a watched event is missing, or the propagator is not idempotent"
              + ("\n  it left     " + log.show(reached))
              + ("\n  run again   " + log.show(again)));
    }
    SteppedSolver fresh = compile();
    Optional<List<Domain>> afresh =
        fresh.start(log.path) ? Optional.of(fresh.domains()) : Optional.empty();
    if (!afresh.equals(reached)) {
      throw log.fault(
          log.hasBacktracked() ? Kind.STALE : Kind.NOT_MONOTONE,
          "a new propagator prunes otherwise"
              + ("\n  it left     " + log.show(reached))
              + ("\n  a new one   " + log.show(afresh)));
    }
  }
}
