/**
 * Reads Sudokus: a scanner finds rows of cells in text or JSON, and a format makes them puzzles.
 */
@NullMarked
package dev.csp.problems.sudoku.io;

import org.jspecify.annotations.NullMarked;
