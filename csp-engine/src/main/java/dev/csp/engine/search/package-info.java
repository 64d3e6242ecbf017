/** The shared depth-first search and the built-in heuristics. */
@NullMarked
package dev.csp.engine.search;

import org.jspecify.annotations.NullMarked;
