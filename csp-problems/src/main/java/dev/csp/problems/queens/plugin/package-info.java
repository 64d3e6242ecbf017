/** Connects the bitmask kernels to any solver, through {@code ServiceLoader}. */
@NullMarked
package dev.csp.problems.queens.plugin;

import org.jspecify.annotations.NullMarked;
