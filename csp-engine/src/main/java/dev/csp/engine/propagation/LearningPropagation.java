package dev.csp.engine.propagation;

import dev.csp.engine.filter.Filter;
import dev.csp.engine.learning.FirstUipAnalysis;
import dev.csp.engine.learning.ImplicationGraph;
import dev.csp.engine.learning.LazyExplainer;
import dev.csp.engine.learning.Nogood;
import dev.csp.engine.learning.NogoodStore;
import dev.csp.engine.learning.Watches;
import dev.csp.engine.reason.Facts;
import dev.csp.engine.store.History;
import dev.csp.engine.store.Store;
import dev.csp.model.Relation;
import org.jspecify.annotations.Nullable;

/**
 * Full propagation for one search that learns. It runs the same disequalities and filters, notes
 * the cause of each change, and propagates nogoods. The model's clauses are among those.
 *
 * <p>A bound that creeps through a huge domain would fill memory with causes. Learning then
 * <em>lapses</em>, and the rest of the search is left to plain propagation.
 */
public final class LearningPropagation {
  private static final long SPARE_ENTRIES = 1 << 20;
  private static final long ENTRIES_PER_CELL = 16;

  private final FullPropagation full;
  private final Store store;
  private final FilterSchedule schedule;
  private final History history;
  private final ImplicationGraph causes;
  private final Watches watches;
  private final NogoodStore nogoods;
  private final LazyExplainer explainer;
  private final FirstUipAnalysis analysis;
  private final long maxEntries;
  private final @Nullable InferenceTracer tracer;

  private int rootEnd;
  private int firstUnread;
  private boolean lapsed;
  private long learnt;

  /** Takes the store as it is, at a fixpoint, for the root. */
  public LearningPropagation(FullPropagation full, boolean asksFilters) {
    this.full = full;
    this.store = full.store();
    this.schedule = full.scheduleWithoutClauses();
    this.history = new History(store);
    this.causes = new ImplicationGraph(store, history);
    this.watches = new Watches(store, history, causes);
    this.tracer = full.tracer();
    if (tracer != null) {
      tracer.followSearch();
      watches.reportTo(tracer::refuted);
    }
    this.nogoods = new NogoodStore(watches);
    this.explainer = new LazyExplainer(store, history, causes, schedule.seated(), asksFilters);
    this.analysis = new FirstUipAnalysis(store, history, causes, explainer);
    this.maxEntries = SPARE_ENTRIES + ENTRIES_PER_CELL * store.cellCount();
    this.rootEnd = store.logSize();
    this.firstUnread = rootEnd;
    for (Filter filter : full.filters()) {
      if (filter.isFewNogoods()) {
        for (long[] facts : filter.openNogoods(store)) {
          watch(facts, filter);
        }
      }
    }
  }

  private void watch(long[] facts, Filter filter) {
    store.meter().spend(1 + facts.length);
    if (facts.length > 1) {
      long[] nogood = Nogood.withRoomFor(facts.length, 0);
      System.arraycopy(facts, 0, nogood, Nogood.FIRST, facts.length);
      watches.add(nogood);
      if (tracer != null) {
        tracer.standsFor(nogood, filter);
      }
    }
  }

  public boolean hasLapsed() {
    return lapsed;
  }

  /** Imposes a comparison that the domain leaves open, and infers from it. */
  public boolean decide(int x, Relation relation, int value) {
    long fact = Facts.of(store, x, relation, value);
    Facts.impose(store, fact);
    causes.noteAsserted(fact, null);
    return propagate();
  }

  /** Applies the latest limit on the cost. The store must be at the root. */
  public boolean limitCost() {
    schedule.queue.wake(schedule.seatOf(full.costFilter()));
    return propagate();
  }

  /** Catches up with the levels that the store has popped. */
  public void undo() {
    history.undo();
    explainer.undo();
    firstUnread = store.logSize();
  }

  /** Keeps a nogood from {@link #analysis}, once the search has gone back, and infers from it. */
  public boolean learn(long[] nogood) {
    learnt++;
    if (tracer != null) {
      tracer.learnt(nogood);
    }
    if (nogood.length > Nogood.FIRST + 1) {
      nogoods.add(nogood);
    }
    return watches.refute(nogood[Nogood.FIRST], nogood) && propagate();
  }

  private boolean propagate() {
    PropagationQueue queue = schedule.queue;
    boolean alive = readChanges(PropagationQueue.NONE);
    for (int seat; alive && (seat = queue.next()) != PropagationQueue.NONE; ) {
      int start = store.logSize();
      if (start - rootEnd > maxEntries) {
        return lapse();
      }
      alive = full.run(queue.filterAt(seat));
      causes.noteFilter(seat);
      if (!alive) {
        causes.failInFilter(seat, start);
      } else if (store.logSize() > start) {
        alive = readChanges(seat);
      }
    }
    if (!alive) {
      queue.clear();
    } else if (history.level() == 0) {
      history.addToRoot(rootEnd);
      rootEnd = store.logSize();
      firstUnread = rootEnd;
    } else {
      store.markReadKeepingLog();
    }
    return alive;
  }

  /** Runs nogoods and disequalities dry, then wakes filters. So far only {@code seat} has run. */
  private boolean readChanges(int seat) {
    int from = firstUnread;
    int ownEnd = store.logSize();
    for (int entry = from; entry < store.logSize(); entry++) {
      int x = store.loggedCell(entry);
      if (x < store.variableCount() && !(sweep(x) && watches.propagate(x, entry))) {
        blameFailedNogood();
        return false;
      }
    }
    firstUnread = store.logSize();
    schedule.wakeAfter(seat, from, ownEnd);
    return true;
  }

  private boolean sweep(int x) {
    if (!store.isFixed(x)) {
      return true;
    }
    boolean alive = full.assignIfFixed(x);
    causes.noteDisequalitiesOf(x);
    if (!alive) {
      causes.failInDisequality(full.conflict());
    }
    return alive;
  }

  private void blameFailedNogood() {
    int[] variables = causes.variablesOfFailedNogood();
    if (variables != null) {
      full.blame(variables);
    }
  }

  private boolean lapse() {
    lapsed = true;
    schedule.queue.clear();
    store.markAllRead();
    return full.start();
  }

  public History history() {
    return history;
  }

  public LazyExplainer explainer() {
    return explainer;
  }

  public FirstUipAnalysis analysis() {
    return analysis;
  }

  /** Returns the number of nogoods learnt. */
  public long learnt() {
    return learnt;
  }
}
