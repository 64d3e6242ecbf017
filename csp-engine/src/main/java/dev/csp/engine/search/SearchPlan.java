package dev.csp.engine.search;

import dev.csp.search.Budget;
import dev.csp.search.SearchListener;
import dev.csp.search.Strategy;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How one search is to run.
 *
 * @param strategy has every part chosen
 * @param improving whether each solution must cost less than the last
 * @param asksFilters whether filters may give their own explanations
 * @param keepsNogoods whether what it learns is to serve later searches
 * @param budget null if there is no limit on decisions
 * @param route where to keep the decisions, if anybody needs them
 * @param exchange where it trades nogoods with other searches, if anywhere
 */
public record SearchPlan(
    Strategy strategy,
    boolean improving,
    boolean asksFilters,
    boolean keepsNogoods,
    long seed,
    @Nullable Budget budget,
    @Nullable Route route,
    @Nullable NogoodExchange exchange,
    List<SearchListener> listeners) {}
