/** The ways of reasoning from which a puzzle's steps are made. */
@NullMarked
package dev.csp.puzzle.deduce;

import org.jspecify.annotations.NullMarked;
