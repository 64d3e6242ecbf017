/** What the problem modules share. */
@NullMarked
package dev.csp.problems;

import org.jspecify.annotations.NullMarked;
