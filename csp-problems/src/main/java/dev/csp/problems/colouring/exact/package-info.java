/** Proves how many colours are needed, with the constraint models and the turns of all methods. */
@NullMarked
package dev.csp.problems.colouring.exact;

import org.jspecify.annotations.NullMarked;
