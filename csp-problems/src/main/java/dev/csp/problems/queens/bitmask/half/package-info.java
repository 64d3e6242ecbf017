/** Lists the ways to fill half of an open board, by pairing quarters. */
@NullMarked
package dev.csp.problems.queens.bitmask.half;

import org.jspecify.annotations.NullMarked;
