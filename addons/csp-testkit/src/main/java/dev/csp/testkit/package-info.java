/** Checks a constraint against its own test. Start at {@link dev.csp.testkit.ConstraintCheck}. */
@NullMarked
package dev.csp.testkit;

import org.jspecify.annotations.NullMarked;
