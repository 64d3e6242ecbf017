/** Learning from conflicts: explaining them, deriving nogoods, and keeping and watching those. */
@NullMarked
package dev.csp.engine.learning;

import org.jspecify.annotations.NullMarked;
