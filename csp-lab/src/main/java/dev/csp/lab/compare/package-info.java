/** Runs strategies side by side. Start from {@link dev.csp.lab.compare.Experiment}. */
@NullMarked
package dev.csp.lab.compare;

import org.jspecify.annotations.NullMarked;
