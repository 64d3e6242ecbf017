/** Proves how far the variables that are declared beyond 32 bits can really reach. */
@NullMarked
package dev.csp.flatzinc.range;

import org.jspecify.annotations.NullMarked;
