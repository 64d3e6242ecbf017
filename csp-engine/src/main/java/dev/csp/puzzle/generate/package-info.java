/** Reduces a generated puzzle to the clues that it needs. */
@NullMarked
package dev.csp.puzzle.generate;

import org.jspecify.annotations.NullMarked;
