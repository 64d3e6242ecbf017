/** The solver and its built-in heuristics. */
@NullMarked
package dev.csp.solver;

import org.jspecify.annotations.NullMarked;
