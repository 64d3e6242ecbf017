/** Graphs as arrays of numbered vertices, on which every algorithm here works. */
@NullMarked
package dev.csp.problems.colouring.graph;

import org.jspecify.annotations.NullMarked;
