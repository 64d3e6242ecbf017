/** Public MiniZinc models, side by side with Gecode. */
@NullMarked
package dev.csp.benchmarks.minizinc;

import org.jspecify.annotations.NullMarked;
