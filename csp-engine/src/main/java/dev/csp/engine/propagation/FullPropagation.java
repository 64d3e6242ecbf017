package dev.csp.engine.propagation;

import static java.util.Objects.requireNonNull;

import dev.csp.engine.filter.Filter;
import dev.csp.engine.store.Store;
import dev.csp.engine.store.Unassigned;
import dev.csp.engine.store.WordSweeps;
import dev.csp.model.Atom;
import dev.csp.model.Relation;
import dev.csp.model.Wiring.Cost;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Runs disequalities, and then filters from the cheapest up, until nothing more changes. */
public final class FullPropagation implements PropagationEngine {
  private static final int SWEEP_WORK = 8;
  private static final int RUNS_FOR_EACH_BACKWARD_RUN = 8;

  private final Store store;
  private final Unassigned unassigned;
  private final @Nullable Disequalities[] disequalities;
  private final PropagationQueue queue;
  private final List<Filter> filters;
  private final FilterSchedule schedule;
  private @Nullable FilterSchedule withoutClauses;

  private final @Nullable CostBound costBound;
  private int costSeat = PropagationQueue.NONE;

  private final int[] pair = new int[2];
  private final int[] single = new int[1];
  private int[] conflict = single;
  private long propagations;
  private @Nullable InferenceTracer tracer;

  /**
   * The filter that branch and bound tightens.
   *
   * @param worst the highest cost that there can be
   * @param limit tells the filter the highest cost to allow from now on
   */
  public record CostBound(Filter filter, long worst, LongConsumer limit) {}

  /** Wires up a model whose own variables are the first {@code modelVariables} of the store. */
  public FullPropagation(
      Store store,
      int modelVariables,
      List<Clique> cliques,
      List<Filter> filters,
      @Nullable CostBound costBound) {
    this.store = store;
    this.unassigned = new Unassigned(store, modelVariables);
    this.disequalities = DisequalitiesBuilder.build(store, cliques);
    for (Filter filter : filters) {
      store.meter().spend(1 + filter.scope().length);
      filter.attach(store);
    }
    this.filters = filters;
    this.schedule = new FilterSchedule(store, filters);
    this.queue = schedule.queue;
    this.costBound = costBound;
  }

  /** Has {@code reporter} told of every inference. It must come before {@link #start}. */
  public void reportTo(InferenceTracer reporter) {
    tracer = reporter;
  }

  public List<Filter> filters() {
    return filters;
  }

  Filter costFilter() {
    return requireNonNull(costBound).filter();
  }

  FilterSchedule scheduleWithoutClauses() {
    if (withoutClauses == null) {
      List<Filter> others = new ArrayList<>();
      for (Filter filter : filters) {
        store.meter().spend(1);
        if (!filter.isFewNogoods()) {
          others.add(filter);
        }
      }
      withoutClauses =
          others.size() == filters.size() ? schedule : new FilterSchedule(store, others);
    }
    return withoutClauses;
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
    return true;
  }

  @Override
  public boolean start() {
    for (int seat = 0; seat < queue.seatCount(); seat++) {
      if (queue.at(seat) != null) {
        queue.wake(seat);
      }
    }
    for (int x = 0; x < store.variableCount(); x++) {
      if (!assignIfFixed(x)) {
        return fail();
      }
    }
    return runBackwards() ? propagate() : fail();
  }

  /** The queue runs forwards, so without this a long chain would settle in quadratic time. */
  private boolean runBackwards() {
    for (int seat = queue.seatCount() - 1; seat >= 0; seat--) {
      Filter filter = queue.at(seat);
      if (filter != null && filter.cost() == Cost.CONSTANT) {
        if (!readChanges() || !run(filter)) {
          return false;
        }
      }
    }
    return readChanges();
  }

  @Override
  public boolean assume(List<Atom> facts) {
    for (Atom fact : facts) {
      store.meter().spend(1);
      if (tracer != null) {
        tracer.assuming(fact);
      }
      if (!impose(fact.variable().index(), fact.relation(), fact.value())) {
        return false;
      }
    }
    return propagate();
  }

  private boolean impose(int x, Relation relation, int value) {
    if (store.impose(x, relation, value)) {
      return true;
    }
    single[0] = x;
    conflict = single;
    return false;
  }

  @Override
  public boolean decide(int x, Relation relation, int value) {
    if (!impose(x, relation, value)) {
      return false;
    }
    if (costSeat != PropagationQueue.NONE) {
      queue.wake(costSeat);
    }
    return propagate();
  }

  @Override
  public boolean lookAhead(int x, Relation relation, int value) {
    return decide(x, relation, value);
  }

  @Override
  public void requireCostBelow(long cost) {
    CostBound bound = requireNonNull(costBound);
    bound.limit().accept(cost - 1);
    if (costSeat == PropagationQueue.NONE) {
      costSeat = schedule.seatOf(bound.filter());
    }
  }

  /** Infers from the changes that the store has logged since the last call. */
  boolean propagate() {
    if (!readChanges()) {
      return fail();
    }
    long patience = (long) RUNS_FOR_EACH_BACKWARD_RUN * queue.seatCount();
    long turnAt = propagations + patience;
    for (int seat = queue.next(); seat != PropagationQueue.NONE; seat = queue.next()) {
      Filter filter = queue.filterAt(seat);
      int from = store.logSize();
      if (!run(filter)) {
        return fail();
      }
      int ownEnd = store.logSize();
      if (ownEnd > from) {
        if (!sweepDisequalities(from)) {
          return fail();
        }
        schedule.wakeAfter(seat, from, ownEnd);
        store.markAllRead();
        if (propagations > turnAt) {
          if (!runBackwards()) {
            return fail();
          }
          turnAt = propagations + patience;
        }
      }
    }
    return true;
  }

  boolean run(Filter filter) {
    propagations++;
    store.meter().spend(1 + filter.scope().length);
    if (tracer == null ? filter.propagate(store) : tracer.run(filter)) {
      return true;
    }
    conflict = filter.scope();
    return false;
  }

  /** Sweeps first, since a sweep that fails saves waking anything. */
  private boolean readChanges() {
    int from = store.firstUnread();
    if (!sweepDisequalities(from)) {
      return false;
    }
    schedule.wakeAfter(PropagationQueue.NONE, from, from);
    store.markAllRead();
    return true;
  }

  private boolean sweepDisequalities(int from) {
    for (int entry = from; entry < store.logSize(); entry++) {
      int cell = store.loggedCell(entry);
      if (cell < disequalities.length && !assignIfFixed(cell)) {
        return false;
      }
    }
    return true;
  }

  boolean assignIfFixed(int x) {
    if (!store.isFixed(x) || !unassigned.contains(x)) {
      return true;
    }
    unassigned.remove(x);
    Disequalities ofX = disequalities[x];
    if (ofX == null) {
      return true;
    }
    propagations++;
    store.meter().spend(SWEEP_WORK);
    int emptied = ofX.sweep(store, x);
    if (tracer != null) {
      tracer.swept(x, emptied);
    }
    if (emptied == WordSweeps.SURVIVED) {
      return true;
    }
    pair[0] = x;
    pair[1] = emptied;
    conflict = pair;
    return false;
  }

  void blame(int[] variables) {
    conflict = variables;
  }

  private boolean fail() {
    queue.clear();
    return false;
  }

  @Override
  public int[] conflict() {
    return conflict;
  }

  @Override
  public @Nullable InferenceTracer tracer() {
    return tracer;
  }

  @Override
  public long propagations() {
    return propagations;
  }
}
