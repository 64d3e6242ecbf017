package dev.csp.engine.search;

import dev.csp.search.SearchListener;
import dev.csp.search.Strategy;
import java.util.List;

/**
 * How one search is to run.
 *
 * @param strategy has every part chosen
 * @param improving whether each solution must cost less than the last
 * @param asksFilters whether filters may give their own explanations
 */
public record Plan(
    Strategy strategy,
    boolean improving,
    boolean asksFilters,
    long seed,
    long nodeLimit,
    List<SearchListener> listeners) {}
