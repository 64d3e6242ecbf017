/** Puzzles that people solve on a grid, with a pencil. */
@NullMarked
package dev.csp.examples.pencil;

import org.jspecify.annotations.NullMarked;
