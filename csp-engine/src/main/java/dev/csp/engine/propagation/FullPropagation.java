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
public final class FullPropagation implements Inference {
  private static final int SWEEP_WORK = 8;
  private static final int RUNS_FOR_EACH_BACKWARD_RUN = 8;

  private final Store store;
  private final Unassigned unassigned;
  private final @Nullable Rivals[] rivals;
  private final Agenda agenda;
  private final List<Filter> filters;
  private final Schedule schedule;
  private @Nullable Schedule withoutClauses;

  private final @Nullable CostBound costBound;
  private int costSeat = Agenda.NONE;

  private final int[] pair = new int[2];
  private final int[] single = new int[1];
  private int[] conflict = single;
  private long propagations;
  private @Nullable Witness witness;

  /**
   * The filter that branch and bound tightens.
   *
   * @param limit tells the filter the highest cost to allow from now on
   */
  public record CostBound(Filter filter, LongConsumer limit) {}

  /** Wires up a model whose own variables are the first {@code modelVariables} of the store. */
  public FullPropagation(
      Store store,
      int modelVariables,
      List<Clique> cliques,
      List<Filter> filters,
      @Nullable CostBound costBound) {
    this.store = store;
    this.unassigned = new Unassigned(store, modelVariables);
    this.rivals = RivalsBuilder.build(store, cliques);
    for (Filter filter : filters) {
      store.meter().spend(1 + filter.scope().length);
      filter.attach(store);
    }
    this.filters = filters;
    this.schedule = new Schedule(store, filters);
    this.agenda = schedule.agenda;
    this.costBound = costBound;
  }

  /** Has {@code reporter} told of every inference. It must come before {@link #start}. */
  public void reportTo(Witness reporter) {
    witness = reporter;
  }

  public List<Filter> filters() {
    return filters;
  }

  Filter costFilter() {
    return requireNonNull(costBound).filter();
  }

  Schedule scheduleWithoutClauses() {
    if (withoutClauses == null) {
      List<Filter> others = new ArrayList<>();
      for (Filter filter : filters) {
        store.meter().spend(1);
        if (!filter.isFewNogoods()) {
          others.add(filter);
        }
      }
      withoutClauses = others.size() == filters.size() ? schedule : new Schedule(store, others);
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
    for (int seat = 0; seat < agenda.seatCount(); seat++) {
      if (agenda.at(seat) != null) {
        agenda.wake(seat);
      }
    }
    for (int x = 0; x < store.variableCount(); x++) {
      if (!assignIfFixed(x)) {
        return fail();
      }
    }
    return runBackwards() ? propagate() : fail();
  }

  /** The agenda runs forwards, so without this a long chain would settle in quadratic time. */
  private boolean runBackwards() {
    for (int seat = agenda.seatCount() - 1; seat >= 0; seat--) {
      Filter filter = agenda.at(seat);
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
      if (witness != null) {
        witness.assuming(fact);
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
    if (costSeat != Agenda.NONE) {
      agenda.wake(costSeat);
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
    if (costSeat == Agenda.NONE) {
      costSeat = schedule.seatOf(bound.filter());
    }
  }

  /** Infers from the changes that the store has logged since the last call. */
  boolean propagate() {
    if (!readChanges()) {
      return fail();
    }
    long patience = (long) RUNS_FOR_EACH_BACKWARD_RUN * agenda.seatCount();
    long turnAt = propagations + patience;
    for (int seat = agenda.next(); seat != Agenda.NONE; seat = agenda.next()) {
      Filter filter = agenda.filterAt(seat);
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
    if (witness == null ? filter.propagate(store) : witness.run(filter)) {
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
    schedule.wakeAfter(Agenda.NONE, from, from);
    store.markAllRead();
    return true;
  }

  private boolean sweepDisequalities(int from) {
    for (int entry = from; entry < store.logSize(); entry++) {
      int cell = store.loggedCell(entry);
      if (cell < rivals.length && !assignIfFixed(cell)) {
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
    Rivals ofX = rivals[x];
    if (ofX == null) {
      return true;
    }
    propagations++;
    store.meter().spend(SWEEP_WORK);
    int emptied = ofX.sweep(store, x);
    if (witness != null) {
      witness.swept(x, emptied);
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
    agenda.clear();
    return false;
  }

  @Override
  public int[] conflict() {
    return conflict;
  }

  @Override
  public @Nullable Witness witness() {
    return witness;
  }

  @Override
  public long propagations() {
    return propagations;
  }
}
