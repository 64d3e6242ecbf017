/** Removes the vertices that can always be coloured afterwards. */
@NullMarked
package dev.csp.problems.colouring.reduce;

import org.jspecify.annotations.NullMarked;
