package dev.csp.engine.search;

import dev.csp.engine.limit.NodeBudget;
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
 * @param budget null if there is no limit on decisions
 * @param route where to keep the decisions, if anybody needs them
 */
public record Plan(
    Strategy strategy,
    boolean improving,
    boolean asksFilters,
    long seed,
    @Nullable NodeBudget budget,
    @Nullable Route route,
    List<SearchListener> listeners) {}
