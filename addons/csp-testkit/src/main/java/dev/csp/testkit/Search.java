package dev.csp.testkit;

import dev.csp.model.Atom;
import dev.csp.model.Domain;
import dev.csp.model.IntVar;
import dev.csp.model.Relation;
import dev.csp.testkit.Fault.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;

/** Searches a case to the end by random decisions, comparing each node with brute force. */
final class Search {
  /** Rounds of the meter, each about a thousand steps, that one propagation may take. */
  private static final int ALLOWANCE = 2000;

  /** Pruning by a constraint's test alone tries up to this many tuples for each variable. */
  private static final int TESTED_TUPLES = 4096;

  /** Bounds may rightly creep across a wide domain, so such a case is soon given up. */
  private static final int ALLOWANCE_WITH_MARGINS = 300;

  /** The slower checks run on the first few nodes, and on all those near the top. */
  private static final int INSPECTED_NODES = 10;

  private static final int INSPECTED_DEPTH = 2;

  /** Later decisions follow from the script's seed, to keep the script short. */
  private static final int SCRIPTED_NODES = 6;

  private final Subject subject;
  private final Case tried;
  private final Script script;
  private final Journal journal;
  private final int allowance;
  private final Random random;
  private int nodes;
  private int branchings;

  Search(Subject subject, Case tried, Script script) {
    this.subject = subject;
    this.tried = tried;
    this.script = script;
    this.journal = new Journal(tried);
    this.allowance = allowanceFor(tried);
    this.random = new Random(script.move(1 << 16));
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
      int level = script.move(Levels.COUNT);
      Box box = Box.within(tried, random);
      enter(box);
      journal.clear();
      PartialSolutions.check(tried, box.solutions(), random, journal);
      if (!tried.hasMargins()) {
        Levels.check(level, tried, box, journal);
      }
      journal.clear();
      audit(box);
    } catch (Engine.OutOfWork e) {
      if (!tried.hasMargins()) {
        throw journal.fault(Kind.ENDLESS, "it took millions of steps over a few values");
      }
    } catch (Fault fault) {
      throw fault;
    } catch (RuntimeException | AssertionError e) {
      throw journal.fault(Kind.THROWN, e.toString(), e);
    }
  }

  /** An explanation must hold everywhere, so solutions from another box also bear witness. */
  private void audit(Box box) {
    Engine engine = new Engine(tried.model, allowance);
    if (!tried.variables.isEmpty() && engine.start(List.of())) {
      List<int[]> solutions = new ArrayList<>(box.solutions());
      if (!box.opening().isEmpty()) {
        solutions.addAll(Box.within(tried, random).solutions());
      }
      new Audit(tried, engine, solutions, journal, random).run(box.opening());
    }
  }

  private Engine compile() {
    return new Engine(subject.exact() ? tried.unaided : tried.model, allowance);
  }

  private void enter(Box box) {
    Engine engine = compile();
    boolean alive = engine.start(List.of());
    for (Atom decision : box.opening()) {
      checkKept(engine, alive, box.solutions());
      if (!alive) {
        return;
      }
      journal.decide(decision);
      alive = engine.decide(decision);
    }
    visit(engine, alive, box.solutions(), 0);
  }

  private void visit(Engine engine, boolean alive, List<int[]> solutions, int depth) {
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
      journal.decide(decision);
      int x = decision.variable().index();
      Predicate<int[]> agrees = tuple -> decision.relation().holds(tuple[x], decision.value());
      visit(engine, engine.decide(decision), solutions.stream().filter(agrees).toList(), depth + 1);
      engine.undo();
      journal.undo();
    }
  }

  private List<Atom> branches(Engine engine, List<IntVar> open) {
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
    return branchings <= SCRIPTED_NODES ? script.move(count) : random.nextInt(count);
  }

  private void checkKept(Engine engine, boolean alive, List<int[]> solutions) {
    for (int[] solution : solutions) {
      if (!alive || !engine.allows(solution)) {
        Engine fresh = compile();
        boolean stale =
            journal.hasBacktracked() && fresh.start(journal.path) && fresh.allows(solution);
        throw journal.fault(
            stale ? Kind.STALE : Kind.LOST,
            (alive ? "propagation ruled out " : "propagation failed despite ")
                + journal.show(solution)
                + ", which passes isSatisfiedBy");
      }
    }
  }

  private void checkLeaf(Engine engine, boolean isSolution) {
    int found = engine.completions();
    if (found == (isSolution ? 1 : 0)) {
      return;
    }
    String tuple = journal.show(engine.domains().stream().mapToInt(Domain::min).toArray());
    if (isSolution) {
      throw journal.fault(
          found == 0 ? Kind.LOST : Kind.REPEATED, tuple + " does not settle the helper variables");
    }
    // Explain it by a missed event or by stale state, if either is to blame.
    compareFixpoints(engine, true);
    throw journal.fault(
        Kind.INVENTED, "propagation passed " + tuple + ", which fails isSatisfiedBy");
  }

  private void inspect(Engine engine, boolean alive, List<int[]> solutions) {
    compareFixpoints(engine, alive);
    if (alive && tried.strengthApplies) {
      for (Consistency claim : subject.claims()) {
        Supports.check(claim, tried, engine.domains(), solutions, journal);
      }
    }
  }

  private void compareFixpoints(Engine engine, boolean alive) {
    if (!subject.monotone()) {
      return;
    }
    Optional<List<Domain>> reached = alive ? Optional.of(engine.domains()) : Optional.empty();
    Optional<List<Domain>> again = alive ? engine.domainsAfterWakingAll() : reached;
    if (!again.equals(reached)) {
      throw journal.fault(
          Kind.NO_FIXPOINT,
          "a watched event is missing, or the propagator is not idempotent"
              + ("\n  it left     " + journal.show(reached))
              + ("\n  run again   " + journal.show(again)));
    }
    Engine fresh = compile();
    Optional<List<Domain>> afresh =
        fresh.start(journal.path) ? Optional.of(fresh.domains()) : Optional.empty();
    if (!afresh.equals(reached)) {
      throw journal.fault(
          journal.hasBacktracked() ? Kind.STALE : Kind.NOT_MONOTONE,
          "a new propagator prunes otherwise"
              + ("\n  it left     " + journal.show(reached))
              + ("\n  a new one   " + journal.show(afresh)));
    }
  }
}
