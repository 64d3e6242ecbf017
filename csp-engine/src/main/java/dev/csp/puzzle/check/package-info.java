/** Asks the solver about subsets of a puzzle's constraints, within one budget. */
@NullMarked
package dev.csp.puzzle.check;

import org.jspecify.annotations.NullMarked;
