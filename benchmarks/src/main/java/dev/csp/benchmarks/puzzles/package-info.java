/** Formulas, nonograms, blocked queens and large Sudokus, for each solver's default search. */
@NullMarked
package dev.csp.benchmarks.puzzles;

import org.jspecify.annotations.NullMarked;
