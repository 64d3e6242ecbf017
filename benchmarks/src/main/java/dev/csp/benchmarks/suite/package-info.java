/** Eight models with fixed search orders, written for each solver. */
@NullMarked
package dev.csp.benchmarks.suite;

import org.jspecify.annotations.NullMarked;
