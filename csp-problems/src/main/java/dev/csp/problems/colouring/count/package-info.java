/** Counts colourings. */
@NullMarked
package dev.csp.problems.colouring.count;

import org.jspecify.annotations.NullMarked;
