/** Seeded random models, each built twice: for this framework and for Choco. */
@NullMarked
package dev.csp.benchmarks.differential;

import org.jspecify.annotations.NullMarked;
