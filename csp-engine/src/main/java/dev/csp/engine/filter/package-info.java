/** The pruning algorithms, one to a file. */
@NullMarked
package dev.csp.engine.filter;

import org.jspecify.annotations.NullMarked;
