/** The work that is timed, written once for each solver. */
@NullMarked
package dev.csp.benchmarks.workload;

import org.jspecify.annotations.NullMarked;
