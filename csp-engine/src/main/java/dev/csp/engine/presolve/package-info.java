/** Steps that map a flat model to a simpler one with the same solutions. */
@NullMarked
package dev.csp.engine.presolve;

import org.jspecify.annotations.NullMarked;
