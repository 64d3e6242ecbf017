/** The filters that tie the result of an operator to its operands. */
@NullMarked
package dev.csp.engine.filter.function;

import org.jspecify.annotations.NullMarked;
