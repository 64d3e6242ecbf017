/** Specialised solvers that answer in place of the shared search for models that they know. */
@NullMarked
package dev.csp.plugin;

import org.jspecify.annotations.NullMarked;
