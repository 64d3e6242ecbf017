/** The innermost loop of the join, which tests one half against hundreds at once. */
@NullMarked
package dev.csp.problems.queens.bitmask.sieve;

import org.jspecify.annotations.NullMarked;
