/** Races against the peers, each entry in a process of its own. */
@NullMarked
package dev.csp.benchmarks;

import org.jspecify.annotations.NullMarked;
