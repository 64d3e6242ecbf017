package dev.csp.engine.propagation;

import static java.util.Objects.requireNonNull;

import dev.csp.constraints.AllDifferent;
import dev.csp.constraints.AllDifferentExcept;
import dev.csp.constraints.Constraints;
import dev.csp.engine.event.EventSink;
import dev.csp.engine.event.InferenceTracer;
import dev.csp.engine.event.Origins;
import dev.csp.engine.filter.distinct.Clique;
import dev.csp.engine.filter.user.TupleTester;
import dev.csp.engine.limit.Meter;
import dev.csp.engine.store.Store;
import dev.csp.engine.store.Unassigned;
import dev.csp.model.Atom;
import dev.csp.model.Constraint;
import dev.csp.model.Domain;
import dev.csp.model.IntExpr;
import dev.csp.model.IntVar;
import dev.csp.model.Linear;
import dev.csp.model.Logic;
import dev.csp.model.Model;
import dev.csp.model.Relation;
import dev.csp.search.Cause;
import dev.csp.search.Cause.Ground;
import dev.csp.search.InferenceListener;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Backtracking and forward checking, as textbooks give them: on the user's own constraints, through
 * their tests, and only for the variable that the search has just assigned.
 */
public final class TextbookPropagation implements PropagationEngine {
  private final Store store;
  private final Unassigned unassigned;
  private final List<IntVar> variables;
  private final boolean forwardChecking;

  /** For each variable, what to do when it is assigned. */
  private final List<List<Check>> checks = new ArrayList<>();

  private final List<Check> withoutVariables = new ArrayList<>();
  private final @Nullable EventSink tracer;

  private final @Nullable IntExpr cost;
  private @Nullable Check costBound;

  private final int[] pair = new int[2];
  private int[] conflict = pair;
  private long tests;

  private interface Check {
    boolean holds(boolean prune);
  }

  /** Prepares {@code model}, and to minimise {@code cost} if there is one. */
  public TextbookPropagation(
      Model model,
      boolean forwardChecking,
      @Nullable IntExpr cost,
      Meter meter,
      List<InferenceListener> listeners) {
    this.variables = model.variables();
    List<Domain> domains = variables.stream().map(IntVar::domain).toList();
    this.store = new Store(domains, meter);
    this.tracer =
        listeners.isEmpty()
            ? null
            : new InferenceTracer(store, domains, variables, new Origins(), listeners);
    this.unassigned = new Unassigned(store, variables.size());
    this.forwardChecking = forwardChecking;
    this.cost = cost;
    variables.forEach(variable -> checks.add(new ArrayList<>(2)));
    model.constraints().forEach(part -> addParts(part, part));
  }

  private void addParts(Constraint constraint, Constraint origin) {
    Constraint definition = constraint.definition();
    if (definition instanceof Logic logic && logic.connective() == Logic.Connective.AND) {
      logic.operands().forEach(operand -> addParts(operand, origin));
    } else if (definition instanceof AllDifferent distinct && distinct.terms().size() > 2) {
      addPairwise(distinct.terms(), origin);
    } else if (definition instanceof AllDifferentExcept except && except.terms().size() > 2) {
      int exempt = (int) except.exempt();
      addParts(
          Constraints.forPairs(
              except.terms(), (a, b) -> Constraints.allDifferentExcept(List.of(a, b), exempt)),
          origin);
    } else {
      add(constraint, origin);
    }
  }

  private void add(Constraint constraint, Constraint origin) {
    TupleTester trial = new TupleTester(constraint, variables);
    store.meter().spend(1 + trial.scope().length);
    Check check = reported(prune -> check(trial, prune), () -> Origins.cause(origin));
    if (trial.scope().length == 0) {
      withoutVariables.add(check);
    }
    for (int x : trial.scope()) {
      checks.get(x).add(check);
    }
  }

  /** Shifted variables, the usual case, are checked in place: a pair each would fill memory. */
  private void addPairwise(List<IntExpr> terms, Constraint origin) {
    List<Linear> forms = terms.stream().map(IntExpr::linear).toList();
    if (forms.stream().allMatch(Linear::isShiftedVariable)) {
      int[] members = forms.stream().mapToInt(form -> ((IntVar) form.term(0)).index()).toArray();
      Clique clique = new Clique(members, forms.stream().mapToLong(Linear::constant).toArray());
      for (int position = 0; position < members.length; position++) {
        int own = position;
        checks
            .get(members[own])
            .add(reported(prune -> checkPairs(clique, own, prune), () -> Origins.cause(origin)));
      }
      return;
    }
    for (int i = 0; i < terms.size(); i++) {
      for (int j = 0; j < i; j++) {
        add(Constraints.allDifferent(terms.get(j), terms.get(i)), origin);
      }
    }
  }

  private Check reported(Check check, Supplier<Cause> origin) {
    if (tracer == null) {
      return check;
    }
    EventSink reporter = tracer;
    Cause cause = origin.get();
    return prune -> {
      int from = store.logSize();
      boolean alive = check.holds(prune);
      // A check fails either on assigned variables alone, or by emptying the one that is not.
      int emptied =
          alive ? -1 : IntStream.of(conflict).filter(unassigned::contains).findFirst().orElse(-1);
      reporter.onStep(cause, from, alive, emptied);
      return alive;
    };
  }

  private boolean check(TupleTester trial, boolean prune) {
    int[] scope = trial.scope();
    int open = -1;
    // From the end, where the unassigned variables of a long constraint usually are.
    for (int position = scope.length - 1; position >= 0; position--) {
      if (unassigned.contains(scope[position])) {
        if (open >= 0 || !prune) {
          store.meter().spend(scope.length - position);
          return true;
        }
        open = position;
      }
    }
    trial.setToMinimums(store);
    tests += open < 0 ? 1 : store.size(scope[open]);
    conflict = scope;
    return open < 0 ? trial.passes(store) : trial.pruneFailing(store, open);
  }

  private boolean checkPairs(Clique clique, int own, boolean prune) {
    int x = clique.variables[own];
    long taken = store.min(x) + clique.offsets[own];
    store.meter().spend(clique.variables.length);
    for (int k = 0; k < clique.variables.length; k++) {
      int y = clique.variables[k];
      if (k != own && (prune || !unassigned.contains(y))) {
        tests++;
        // An assigned variable has one value, so removing it fails exactly when the pair clashes.
        if (!store.remove(y, taken - clique.offsets[k])) {
          return blame(x, y);
        }
      }
    }
    return true;
  }

  private boolean blame(int x, int y) {
    pair[0] = x;
    pair[1] = y;
    conflict = pair;
    return false;
  }

  @Override
  public Store store() {
    return store;
  }

  @Override
  public Unassigned unassigned() {
    return unassigned;
  }

  @Override
  public boolean assignsFixedVariables() {
    return false;
  }

  @Override
  public boolean start() {
    return withoutVariables.stream().allMatch(check -> check.holds(false));
  }

  @Override
  public boolean assume(List<Atom> facts) {
    for (Atom fact : facts) {
      if (tracer != null) {
        tracer.onImposing(
            fact.variable().index(), fact.relation(), fact.value(), Ground.ASSUMPTION);
      }
      if (!decide(fact.variable().index(), fact.relation(), fact.value())) {
        return false;
      }
    }
    return true;
  }

  @Override
  public boolean decide(int x, Relation relation, int value) {
    return decide(x, relation, value, forwardChecking);
  }

  private boolean decide(int x, Relation relation, int value, boolean prune) {
    if (!store.impose(x, relation, value)) {
      conflict = new int[] {x};
      return false;
    }
    if (relation == Relation.EQ) {
      unassigned.remove(x);
      List<Check> ofX = checks.get(x);
      for (int i = 0; i < ofX.size(); i++) {
        if (!ofX.get(i).holds(prune)) {
          return false;
        }
      }
    }
    store.markAllRead(true);
    // The bound can change after its variables were assigned, so it is checked at every node.
    return costBound == null || costBound.holds(false);
  }

  @Override
  public boolean lookAhead(int x, Relation relation, int value) {
    return decide(x, relation, value, true);
  }

  @Override
  public void requireCostBelow(long limit) {
    IntExpr bounded = requireNonNull(cost);
    TupleTester bound =
        new TupleTester(
            Constraints.satisfying(List.of(bounded), values -> bounded.evaluate(values) < limit),
            variables);
    costBound = reported(prune -> check(bound, prune), () -> Origins.cause(Ground.OBJECTIVE));
  }

  @Override
  public void endSearch() {
    backtrack(store.level());
    costBound = null;
  }

  @Override
  public int[] conflict() {
    return conflict;
  }

  @Override
  public @Nullable EventSink tracer() {
    return tracer;
  }

  @Override
  public long propagations() {
    return tests;
  }
}
