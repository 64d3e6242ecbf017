/** N-Queens, with placed queens and blocked squares. */
@NullMarked
package dev.csp.problems.queens;

import org.jspecify.annotations.NullMarked;
