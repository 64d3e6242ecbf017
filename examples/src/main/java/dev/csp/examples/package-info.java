/** One short program for each puzzle, and the catalogue that lists them. */
@NullMarked
package dev.csp.examples;

import org.jspecify.annotations.NullMarked;
