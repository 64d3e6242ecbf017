/** What a deduction knows so far, and the reason for each fact. */
@NullMarked
package dev.csp.puzzle.board;

import org.jspecify.annotations.NullMarked;
