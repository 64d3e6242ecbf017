/** Branchers, which choose the next decision, and the built-in heuristics. */
@NullMarked
package dev.csp.engine.branch;

import org.jspecify.annotations.NullMarked;
