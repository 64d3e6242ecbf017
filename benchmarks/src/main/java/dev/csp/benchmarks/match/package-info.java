/** Races over many instances: each side meets a whole family in one process. */
@NullMarked
package dev.csp.benchmarks.match;

import org.jspecify.annotations.NullMarked;
