/** The propagation levels: what is inferred after each decision. */
@NullMarked
package dev.csp.engine.propagation;

import org.jspecify.annotations.NullMarked;
