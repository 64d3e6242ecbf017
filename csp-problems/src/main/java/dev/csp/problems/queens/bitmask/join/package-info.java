/**
 * The kernel for open boards, which meets in the middle: it counts the halves that fit together.
 */
@NullMarked
package dev.csp.problems.queens.bitmask.join;

import org.jspecify.annotations.NullMarked;
