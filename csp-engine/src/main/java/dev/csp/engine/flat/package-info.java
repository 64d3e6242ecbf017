/** The flat model, and how a user's model is flattened into one. */
@NullMarked
package dev.csp.engine.flat;

import org.jspecify.annotations.NullMarked;
