/** Reads graph files: what all formats share, and those that are parsed as a whole. */
@NullMarked
package dev.csp.problems.colouring.io;

import org.jspecify.annotations.NullMarked;
