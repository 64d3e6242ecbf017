/** Reads the graph formats that have a record on each line, and tells which of them fits a file. */
@NullMarked
package dev.csp.problems.colouring.io.lines;

import org.jspecify.annotations.NullMarked;
