/** Simplifies a parsed file: merges variables that are aliases, and infers missing bounds. */
@NullMarked
package dev.csp.flatzinc.presolve;

import org.jspecify.annotations.NullMarked;
