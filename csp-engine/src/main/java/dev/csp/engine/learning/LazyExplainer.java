package dev.csp.engine.learning;

import dev.csp.engine.filter.Filter;
import dev.csp.engine.reason.FactList;
import dev.csp.engine.reason.Facts;
import dev.csp.engine.reason.Nogood;
import dev.csp.engine.reason.Reason;
import dev.csp.engine.store.History;
import dev.csp.engine.store.Store;
import dev.csp.model.Relation;

/**
 * Finds, on demand, earlier facts that imply a fact or a failure, and adds them to {@link #facts}.
 *
 * <p>To explain a fact it supposes the opposite, and asks why the cause of the change cannot then
 * hold. A filter that cannot say is explained by the domains of its scope when its run began.
 */
public final class LazyExplainer {
  /** The charge for citing a fact and filing it. */
  static final int WORK_PER_FACT = 6;

  /** A filter that cannot rule out several values at once is asked about this many, one by one. */
  private static final int MAX_SEPARATE_VALUES = 8;

  private final Store store;
  private final History history;
  private final ImplicationGraph graph;
  private final Filter[] filters;
  private final boolean asksFilters;
  private final Reason reason;
  private final ReasonCache cache = new ReasonCache();
  private long explanations;
  private long scopeExplanations;

  public LazyExplainer(
      Store store, History history, ImplicationGraph graph, Filter[] filters, boolean asksFilters) {
    this.store = store;
    this.history = history;
    this.graph = graph;
    this.filters = filters;
    this.asksFilters = asksFilters;
    this.reason = new Reason(store, history);
  }

  public FactList facts() {
    return reason.facts();
  }

  /** Returns how often a filter's change or failure has been explained. */
  public long explanations() {
    return explanations;
  }

  /** Returns how many of the {@link #explanations} cited the whole scope. */
  public long scopeExplanations() {
    return scopeExplanations;
  }

  /** Catches up with the entries that the store has popped. */
  public void undo() {
    cache.forgetFrom(store.logSize());
  }

  /** Explains the latest failure. */
  public void explainFailure() {
    reason.goTo(store.logSize());
    if (graph.failedNogood != null) {
      citeAllBut(graph.failedNogood, Nogood.NO_FACT);
    } else if (graph.failedPair != null) {
      citeDomains(graph.failedPair);
    } else {
      Filter filter = filters[graph.failedFilter];
      explanations++;
      if (!ask(filter)) {
        scopeExplanations++;
        reason.goTo(graph.failedRunStart);
        citeDomains(filter.scope());
      }
    }
  }

  /** Explains why {@code x} has no value that stands in {@code relation} to {@code value}. */
  public void explainLack(int x, Relation relation, int value) {
    reason.goTo(store.logSize());
    switch (relation) {
      case EQ -> reason.citeLacks(x, value);
      case LE -> reason.citeAtLeast(x, value + 1L);
      case GE -> reason.citeAtMost(x, value - 1L);
      default -> reason.citeDomain(x);
    }
  }

  /** Explains a fact that {@code entry} made true. Returns false if that was a free choice. */
  public boolean explain(long fact, int entry) {
    if (graph.isChosen(entry)) {
      return false;
    }
    explainChange(fact, entry);
    if (graph.isAsserted(entry)) {
      explainAssertion(entry);
    }
    return true;
  }

  /** Explains why the fact that {@code entry} asserted had to be. */
  void explainAssertion(int entry) {
    citeAllBut(graph.nogoodOf(entry), Facts.not(graph.assertedFact(entry)));
  }

  /** As {@link #explain}, but takes what the entry asserted, if anything, as given. */
  void explainChange(long fact, int entry) {
    if (graph.isAsserted(entry) && Facts.implies(history, graph.assertedFact(entry), fact)) {
      return;
    }
    int x = Facts.variable(fact);
    if (Facts.isWide(fact) && Facts.kind(fact) == Facts.EQUAL) {
      explainBound(Facts.onWide(x, Facts.AT_LEAST, Facts.key(fact)), entry);
      explainBound(Facts.onWide(x, Facts.BELOW, Facts.key(fact) + 1), entry);
      return;
    }
    reason.goTo(entry);
    reason.suppose(Facts.not(fact));
    if (graph.isAsserted(entry)) {
      reason.citeLacksAllowedBy(graph.assertedFact(entry));
    } else if (graph.isFilter(entry)) {
      explainByFilter(filters[history.causeOf(entry)], Facts.not(fact), entry);
    } else {
      reason.citeDomain(graph.fixedVariableOf(entry));
      reason.citeDomain(x);
    }
  }

  private void explainBound(long bound, int entry) {
    if (Facts.timeOf(history, bound) == entry) {
      explainChange(bound, entry);
    } else {
      reason.cite(bound);
    }
  }

  private void explainByFilter(Filter filter, long supposed, int entry) {
    if (cache.recall(supposed, entry, facts())) {
      return;
    }
    int first = facts().size();
    explanations++;
    if (!ask(filter) && !askByValue(filter, supposed)) {
      scopeExplanations++;
      reason.goTo(history.runStartOf(entry));
      reason.suppose(supposed);
      citeDomains(filter.scope());
    }
    cache.keep(supposed, entry, facts(), first);
  }

  private boolean ask(Filter filter) {
    store.meter().spend(filter.scope().length);
    int before = facts().size();
    if (asksFilters && filter.explain(reason)) {
      return true;
    }
    facts().truncate(before);
    return false;
  }

  private boolean askByValue(Filter filter, long supposed) {
    int x = Facts.variable(supposed);
    if (reason.isFixed(x) || reason.size(x) > MAX_SEPARATE_VALUES) {
      return false;
    }
    int before = facts().size();
    for (int value = reason.min(x); value != Integer.MAX_VALUE; value = reason.next(x, value)) {
      reason.suppose(Facts.of(store, x, Relation.EQ, value));
      if (!ask(filter)) {
        facts().truncate(before);
        return false;
      }
      reason.suppose(supposed);
    }
    reason.citeDomain(x);
    return true;
  }

  private void citeDomains(int[] variables) {
    for (int x : variables) {
      reason.citeDomain(x);
    }
  }

  private void citeAllBut(long[] nogood, long omitted) {
    for (int i = Nogood.FIRST; i < nogood.length; i++) {
      if (nogood[i] != omitted) {
        reason.cite(nogood[i]);
      }
    }
  }
}
