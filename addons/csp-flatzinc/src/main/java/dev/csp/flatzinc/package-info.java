/** Solves FlatZinc files, as a back end of MiniZinc. */
@NullMarked
package dev.csp.flatzinc;

import org.jspecify.annotations.NullMarked;
