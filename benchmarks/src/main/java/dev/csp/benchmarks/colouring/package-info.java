/** The fewest colours for a graph, written for each solver. */
@NullMarked
package dev.csp.benchmarks.colouring;

import org.jspecify.annotations.NullMarked;
