/** Filters for clauses and parities, and for constraints that a literal switches. */
@NullMarked
package dev.csp.engine.filter.bool;

import org.jspecify.annotations.NullMarked;
