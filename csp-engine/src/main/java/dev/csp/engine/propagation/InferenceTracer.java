package dev.csp.engine.propagation;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import dev.csp.engine.filter.Filter;
import dev.csp.engine.learning.Nogood;
import dev.csp.engine.limit.Meter;
import dev.csp.engine.reason.Facts;
import dev.csp.engine.store.Snapshots;
import dev.csp.engine.store.Store;
import dev.csp.model.Atom;
import dev.csp.model.Domain;
import dev.csp.model.IntVar;
import dev.csp.model.Relation;
import dev.csp.search.Cause;
import dev.csp.search.Cause.Ground;
import dev.csp.search.InferenceListener;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Tells listeners what propagation did, and why. It looks at the store after each step and never
 * changes it, so a search takes the same course with a tracer as without.
 */
public final class InferenceTracer {
  private record Membership(Clique clique, int position, Cause origin) {}

  private final Store store;
  private final List<IntVar> variables;
  private final Origins origins;
  private final List<InferenceListener> listeners;
  private final TracedDomains mirror;
  private final ListMultimap<Integer, Membership> memberships = ArrayListMultimap.create();
  private final IdentityHashMap<long[], Filter> clauses = new IdentityHashMap<>();

  /** The level of the store that the search is on. Anything deeper is only being tried. */
  private int level;

  private @Nullable Cause conflict;

  /** Watches a new store of {@code domains}, the first of which are those of {@code variables}. */
  public InferenceTracer(
      Store store,
      List<Domain> domains,
      List<IntVar> variables,
      Origins origins,
      List<InferenceListener> listeners) {
    this.store = store;
    this.variables = variables;
    this.origins = origins;
    this.listeners = listeners;
    this.mirror = new TracedDomains(store, domains);
    for (var entry : origins.cliques()) {
      int[] members = entry.getKey().variables;
      for (int k = 0; k < members.length; k++) {
        memberships.put(members[k], new Membership(entry.getKey(), k, entry.getValue()));
      }
    }
  }

  /** Reports a decision that is about to be imposed. */
  public void deciding(int x, Relation relation, int value, int depth) {
    boolean hidden = x >= variables.size();
    if (hidden) {
      listeners.forEach(listener -> listener.onHiddenDecision(depth));
    }
    imposing(x, relation, value, hidden ? Ground.HIDDEN_DECISION : Ground.DECISION);
  }

  /** Reports that the search has finished with a value. */
  public void tried(int x, int value) {
    imposing(x, Relation.NE, value, Ground.ALREADY_TRIED);
  }

  /** Reports an assumption that is about to be imposed. */
  void assuming(Atom fact) {
    imposing(fact.variable().index(), fact.relation(), fact.value(), Ground.ASSUMPTION);
  }

  private void imposing(int x, Relation relation, int value, Ground ground) {
    level = store.level();
    Domain before = mirror.domain(x);
    Domain after =
        switch (relation) {
          case EQ -> before.between(value, value);
          case NE -> before.without(value);
          case LE -> before.between(Domain.MIN_VALUE, value);
          case GE -> before.between(value, Domain.MAX_VALUE);
          case LT, GT -> throw new IllegalArgumentException("No atom says " + relation);
        };
    narrow(x, after, Origins.cause(ground));
  }

  /** Catches up with the levels that the search has pushed or popped. */
  public void followSearch() {
    level = store.level();
    mirror.undo();
  }

  /** Reports why the search's current node has failed. */
  public void failed() {
    Cause cause = requireNonNullElse(conflict, Origins.cause(Ground.PROPAGATION_LEVEL));
    conflict = null;
    listeners.forEach(listener -> listener.onConflict(cause));
  }

  private boolean isLookingAhead() {
    return store.level() > level;
  }

  /** Runs {@code filter}, reports what it did, and returns false if it failed. */
  boolean run(Filter filter) {
    int from = store.logSize();
    boolean alive = filter.propagate(store);
    if (!alive || store.logSize() > from) {
      changed(causeOf(filter), from, alive);
    }
    return alive;
  }

  /** A definition holds in any assignment, so the blame lies with what narrowed its helpers. */
  private Cause causeOf(Filter filter) {
    Cause origin = origins.of(filter);
    if (!origins.isDefinition(filter)) {
      return mirror.withHelpers(origin, filter.scope());
    }
    Cause cause = mirror.withHelpers(Origins.NOTHING, filter.scope());
    boolean onlySearch =
        cause.constraints().isEmpty()
            && !cause.grounds().isEmpty()
            && !cause.grounds().contains(Ground.OBJECTIVE);
    return onlySearch ? Origins.both(origin, cause) : cause;
  }

  /** Reports the log from entry {@code from} on, and any failure, as the work of {@code cause}. */
  void changed(Cause cause, int from, boolean alive) {
    if (isLookingAhead()) {
      return;
    }
    for (int entry = from; entry < store.logSize(); entry++) {
      if (store.loggedCell(entry) < store.variableCount()) {
        catchUp(store.loggedCell(entry), cause);
      }
    }
    if (!alive) {
      conflict = cause;
    }
  }

  /** Reports that {@code x} has lost its last value, which the store never records. */
  void emptied(int x, Cause cause) {
    if (!isLookingAhead()) {
      narrow(x, Domain.of(), cause);
    }
  }

  /**
   * Reports a sweep of the disequalities of {@code x}. A sweep has merged its cliques, so each is
   * asked afresh which value it forbids.
   *
   * @param emptied the neighbour that was to be left with nothing, if any
   */
  void swept(int x, int emptied) {
    if (isLookingAhead()) {
      return;
    }
    List<Runnable> fatal = new ArrayList<>();
    for (Membership own : memberships.get(x)) {
      Clique clique = own.clique();
      long taken = store.min(x) + clique.offsets[own.position()];
      for (int k = 0; k < clique.variables.length; k++) {
        int y = clique.variables[k];
        long value = taken - clique.offsets[k];
        if (k == own.position() || !mirror.domain(y).contains(value)) {
          continue;
        }
        Runnable removal =
            () ->
                narrow(
                    y,
                    mirror.domain(y).without((int) value),
                    mirror.withHelpers(own.origin(), x, y));
        if (!store.contains(y, value)) {
          removal.run();
        } else if (y == emptied) {
          fatal.add(removal);
        }
      }
    }
    fatal.forEach(Runnable::run);
  }

  /** Notes that {@code nogood} was not learnt, but stands for one of the model's clauses. */
  void standsFor(long[] nogood, Filter clause) {
    clauses.put(nogood, clause);
  }

  /** Reports that {@code nogood} has made a fact about {@code x} false, or has failed to. */
  void refuted(int x, long[] nogood, boolean alive) {
    Filter clause = clauses.get(nogood);
    Cause cause = clause == null ? causeOfLearnt(nogood) : causeOf(clause);
    if (alive) {
      catchUp(x, cause);
    } else {
      conflict = cause;
    }
  }

  /** A nogood stands for many constraints already, so those behind its helpers are not listed. */
  private Cause causeOfLearnt(long[] nogood) {
    int[] scope = factsOf(nogood).mapToInt(Facts::variable).toArray();
    return new Cause(List.of(), mirror.withHelpers(Origins.cause(Ground.NOGOOD), scope).grounds());
  }

  private static LongStream factsOf(long[] nogood) {
    return Arrays.stream(nogood, Nogood.FIRST, nogood.length);
  }

  void learnt(long[] nogood) {
    List<Atom> atoms =
        factsOf(nogood)
            .filter(fact -> Facts.variable(fact) < variables.size())
            .mapToObj(this::atomOf)
            .toList();
    int hidden = nogood.length - Nogood.FIRST - atoms.size();
    listeners.forEach(listener -> listener.onNogood(atoms, hidden));
  }

  private Atom atomOf(long fact) {
    IntVar variable = variables.get(Facts.variable(fact));
    int value = Facts.key(fact) + (Facts.isWide(fact) ? 0 : store.base(variable.index()));
    return switch (Facts.kind(fact)) {
      case Facts.EQUAL -> Atom.eq(variable, value);
      case Facts.DIFFERENT -> Atom.ne(variable, value);
      case Facts.AT_LEAST -> Atom.ge(variable, value);
      default -> Atom.le(variable, value - 1);
    };
  }

  private void catchUp(int x, Cause cause) {
    if (store.size(x) < mirror.domain(x).size()) {
      narrow(x, Snapshots.of(store, x, mirror.domain(x)), cause);
    }
  }

  private void narrow(int x, Domain remaining, Cause cause) {
    if (remaining.size() == mirror.domain(x).size()) {
      return;
    }
    if (remaining.isEmpty()) {
      conflict = cause;
    }
    store.meter().spend(Meter.USER_CALL);
    if (x < variables.size()) {
      mirror.narrow(x, remaining);
      listeners.forEach(listener -> listener.onPrune(variables.get(x), remaining, cause));
    } else {
      mirror.narrowHelper(x, remaining, cause);
    }
  }
}
