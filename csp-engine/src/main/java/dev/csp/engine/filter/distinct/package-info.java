/** Filters for all-different, and the matchings behind them. */
@NullMarked
package dev.csp.engine.filter.distinct;

import org.jspecify.annotations.NullMarked;
