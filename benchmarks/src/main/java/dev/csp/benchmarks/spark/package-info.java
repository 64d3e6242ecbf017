/** Spark against threads, and larger clusters in simulation. Spark runs only as a child process. */
@NullMarked
package dev.csp.benchmarks.spark;

import org.jspecify.annotations.NullMarked;
