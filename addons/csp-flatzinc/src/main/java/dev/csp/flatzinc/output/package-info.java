/** Writes solutions and statistics as MiniZinc expects them. */
@NullMarked
package dev.csp.flatzinc.output;

import org.jspecify.annotations.NullMarked;
