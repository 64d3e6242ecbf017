/** What the engine gains by remembering, by cores, by big steps and by sharing. */
@NullMarked
package dev.csp.benchmarks.incremental;

import org.jspecify.annotations.NullMarked;
