/** Branchers, which choose the next decision, and what they see of the search. */
@NullMarked
package dev.csp.engine.branch;

import org.jspecify.annotations.NullMarked;
