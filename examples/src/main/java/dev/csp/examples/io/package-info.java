/** Reads the files that stand in for an example's built-in instance. */
@NullMarked
package dev.csp.examples.io;

import org.jspecify.annotations.NullMarked;
