/** Time and memory at the usual size of input, and at ten times that. */
@NullMarked
package dev.csp.benchmarks.scale;

import org.jspecify.annotations.NullMarked;
