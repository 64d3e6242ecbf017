/** Lower bounds on the number of colours. */
@NullMarked
package dev.csp.problems.colouring.bound;

import org.jspecify.annotations.NullMarked;
