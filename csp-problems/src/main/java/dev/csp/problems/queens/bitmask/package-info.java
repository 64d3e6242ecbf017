/** Chooses between the bitmask kernels for queens, which lie in the packages below this one. */
@NullMarked
package dev.csp.problems.queens.bitmask;

import org.jspecify.annotations.NullMarked;
