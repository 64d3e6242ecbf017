/** Spreads a solver's limits over the many steps that answer one colouring question. */
@NullMarked
package dev.csp.problems.colouring.limit;

import org.jspecify.annotations.NullMarked;
