/** Reads the text of a FlatZinc file into its variables, constraints and solve item. */
@NullMarked
package dev.csp.flatzinc.parse;

import org.jspecify.annotations.NullMarked;
