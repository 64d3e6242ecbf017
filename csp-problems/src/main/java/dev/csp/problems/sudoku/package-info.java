/** Sudoku from 4x4 to 25x25: grids, their model, solving, and reading them from text. */
@NullMarked
package dev.csp.problems.sudoku;

import org.jspecify.annotations.NullMarked;
