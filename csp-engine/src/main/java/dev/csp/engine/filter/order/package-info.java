/** Filters that break symmetry by ordering. */
@NullMarked
package dev.csp.engine.filter.order;

import org.jspecify.annotations.NullMarked;
