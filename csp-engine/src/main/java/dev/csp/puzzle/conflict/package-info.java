/** Finds minimal unsatisfiable subsets (conflicts) and minimal correction sets (repairs). */
@NullMarked
package dev.csp.puzzle.conflict;

import org.jspecify.annotations.NullMarked;
