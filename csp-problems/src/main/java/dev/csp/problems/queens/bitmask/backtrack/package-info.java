/** The kernel for any board: depth-first search with forward checking. */
@NullMarked
package dev.csp.problems.queens.bitmask.backtrack;

import org.jspecify.annotations.NullMarked;
