/** The shortest schedule for a job shop. */
@NullMarked
package dev.csp.benchmarks.jobshop;

import org.jspecify.annotations.NullMarked;
