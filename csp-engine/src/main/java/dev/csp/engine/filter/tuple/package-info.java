/** Filters for tables and automata. */
@NullMarked
package dev.csp.engine.filter.tuple;

import org.jspecify.annotations.NullMarked;
