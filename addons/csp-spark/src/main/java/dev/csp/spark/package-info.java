/** Counts, finds and optimises across a Spark cluster. Start at {@link SparkSolver}. */
@NullMarked
package dev.csp.spark;

import org.jspecify.annotations.NullMarked;
