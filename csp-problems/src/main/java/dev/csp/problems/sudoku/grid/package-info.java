/** What a grid and its readers share: the geometry of boxes, and the spelling of values. */
@NullMarked
package dev.csp.problems.sudoku.grid;

import org.jspecify.annotations.NullMarked;
