/** Filters for tables and automata. */
@NullMarked
package dev.csp.engine.filter.table;

import org.jspecify.annotations.NullMarked;
