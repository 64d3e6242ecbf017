/** Scores the runs, ranks the strategies, and checks their answers against each other. */
@NullMarked
package dev.csp.lab.compare.rank;

import org.jspecify.annotations.NullMarked;
