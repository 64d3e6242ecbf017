/** Filters for permutations, tours and regions. */
@NullMarked
package dev.csp.engine.filter.graph;

import org.jspecify.annotations.NullMarked;
