/** Filters on how often values occur, and on how many do. */
@NullMarked
package dev.csp.engine.filter.counting;

import org.jspecify.annotations.NullMarked;
