/** Filters for products, quotients, remainders, powers and absolute values. */
@NullMarked
package dev.csp.engine.filter.function.arithmetic;

import org.jspecify.annotations.NullMarked;
