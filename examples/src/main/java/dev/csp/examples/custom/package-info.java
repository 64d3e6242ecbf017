/** Examples that bring a constraint, a heuristic or a propagation level of their own. */
@NullMarked
package dev.csp.examples.custom;

import org.jspecify.annotations.NullMarked;
