/** A board as masks of columns, which both kernels work on. */
@NullMarked
package dev.csp.problems.queens.bitmask.board;

import org.jspecify.annotations.NullMarked;
