package dev.csp.testkit;

import dev.csp.engine.compile.ModelCompiler;
import dev.csp.engine.filter.Filter;
import dev.csp.engine.limit.Meter;
import dev.csp.engine.propagation.FullPropagation;
import dev.csp.engine.reason.FactList;
import dev.csp.engine.reason.Facts;
import dev.csp.engine.reason.Reason;
import dev.csp.engine.store.History;
import dev.csp.engine.store.Store;
import dev.csp.model.Relation;
import dev.csp.testkit.random.RandomChoices;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Asks every filter of a case to explain a failure in random domains, most of which hold none, and
 * looks for a solution that agrees with all that it cites. A search asks only about what a filter
 * has inferred, so it rarely shows a proof that is claimed in error, or that a cheaper one
 * precedes.
 */
final class FailureExplanationCheck {
  private static final int STATES = 40;
  private static final int ALLOWANCE = 300;
  private static final List<Relation> RELATIONS = List.of(Relation.values());

  /** What is supposed of a wide variable must be a range, so the last is for words alone. */
  private static final List<Relation> SUPPOSED =
      List.of(Relation.EQ, Relation.LE, Relation.GT, Relation.NE);

  private final Case tried;
  private final Random random;
  private final List<int[]> solutions = new ArrayList<>();
  private final FullPropagation full;
  private final Store store;
  private int spent;

  private FailureExplanationCheck(Case tried, Random random) {
    this.tried = tried;
    this.random = random;
    this.full = ModelCompiler.compile(tried.model, new Meter(this::spend));
    this.store = full.store();
  }

  static void of(ConstraintCheck check, int tries) {
    Random random = new Random(Long.getLong("csp.seed", 0));
    for (int attempt = 0; attempt < tries; attempt++) {
      try {
        Case.of(check.subject().recipe(), RandomChoices.random(random))
            .ifPresent(tried -> new FailureExplanationCheck(tried, random).run());
      } catch (SteppedSolver.OutOfWork creeping) {
        // Bounds may rightly creep across a wide domain.
      }
    }
  }

  private void spend() {
    if (++spent > ALLOWANCE) {
      throw new SteppedSolver.OutOfWork();
    }
  }

  private void run() {
    if (!full.start()) {
      return;
    }
    Subproblem.within(tried, random).solutions().forEach(this::addWithHelpers);
    History history = new History(store);
    Reason reason = new Reason(store, history);
    for (int state = 0; state < STATES && !solutions.isEmpty(); state++) {
      store.push();
      int strictness = random.nextInt(1, 4);
      for (int x = 0; x < store.variableCount(); x++) {
        narrow(x, random.nextInt(strictness + 1));
      }
      history.note(0);
      for (Filter filter : full.filters()) {
        ask(filter, reason);
      }
      store.pop();
      history.undo();
    }
  }

  private void addWithHelpers(int[] solution) {
    spent = 0;
    store.push();
    if (IntStream.range(0, solution.length).allMatch(x -> store.fix(x, solution[x]))
        && full.assume(List.of())
        && full.unassigned().first() < 0) {
      solutions.add(IntStream.range(0, store.variableCount()).map(store::min).toArray());
    }
    store.pop();
  }

  private void narrow(int x, int changes) {
    for (int i = 0; i < changes; i++) {
      store.impose(x, RELATIONS.get(random.nextInt(RELATIONS.size())), anyValue(x));
    }
  }

  /** Stays near the solutions, however wide the domain. */
  private int anyValue(int x) {
    int usual = solutions.get(random.nextInt(solutions.size()))[x];
    return store.size(x) > Long.SIZE && store.contains(x, usual)
        ? usual
        : store.valueAt(x, random.nextLong(store.size(x)));
  }

  private void ask(Filter filter, Reason reason) {
    spent = 0;
    FactList premises = reason.facts();
    premises.truncate(0);
    reason.goTo(store.logSize());
    if (filter.scope().length > 0 && random.nextInt(4) > 0) {
      suppose(filter.scope()[random.nextInt(filter.scope().length)], reason);
    }
    int supposed = premises.size();
    if (!filter.explain(reason)) {
      return;
    }
    for (int i = supposed; i < premises.size(); i++) {
      if (!Facts.isTrue(store, premises.fact(i))) {
        throw fault(filter, "cited what is not true");
      }
    }
    for (int[] solution : solutions) {
      if (allow(premises, solution)) {
        throw fault(filter, "ruled out " + Arrays.toString(solution));
      }
    }
  }

  private void suppose(int x, Reason reason) {
    int value = anyValue(x);
    Relation relation = SUPPOSED.get(random.nextInt(store.isWord(x) ? 4 : 3));
    if (value < store.max(x)) {
      long fact = Facts.of(store, x, relation, value);
      reason.suppose(fact);
      reason.facts().add(fact, store.logSize());
    }
  }

  private boolean allow(FactList facts, int[] values) {
    for (int i = 0; i < facts.size(); i++) {
      if (!Facts.allows(store, facts.fact(i), values[Facts.variable(facts.fact(i))])) {
        return false;
      }
    }
    return true;
  }

  private AssertionError fault(Filter filter, String what) {
    return new AssertionError(
        "%s %s, for %s on %s"
            .formatted(filter.getClass().getSimpleName(), what, tried, tried.cores));
  }
}
