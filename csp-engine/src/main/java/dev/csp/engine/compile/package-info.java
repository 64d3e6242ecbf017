/** Turns a model's constraints into filters. */
@NullMarked
package dev.csp.engine.compile;

import org.jspecify.annotations.NullMarked;
