/** Heuristics that find colourings: a greedy one, and local searches. */
@NullMarked
package dev.csp.problems.colouring.local;

import org.jspecify.annotations.NullMarked;
