/** Figures for the tools for puzzle makers. */
@NullMarked
package dev.csp.benchmarks.tools;

import org.jspecify.annotations.NullMarked;
