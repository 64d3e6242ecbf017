/** Listens to a search, and keeps its steps. */
@NullMarked
package dev.csp.lab.trace.record;

import org.jspecify.annotations.NullMarked;
