/** Filters for weighted sums. */
@NullMarked
package dev.csp.engine.filter.linear;

import org.jspecify.annotations.NullMarked;
