/** Problems that describe themselves, so that tools can run and show them. */
@NullMarked
package dev.csp.problem;

import org.jspecify.annotations.NullMarked;
