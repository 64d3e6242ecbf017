/**
 * Tools for puzzle makers: why there is no solution, solving step by step, and generating. Start
 * from {@link dev.csp.puzzle.Puzzle} or {@link dev.csp.puzzle.PuzzleGenerator}.
 */
@NullMarked
package dev.csp.puzzle;

import org.jspecify.annotations.NullMarked;
