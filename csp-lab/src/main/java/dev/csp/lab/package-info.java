/** Compares strategies, and traces a search. */
@NullMarked
package dev.csp.lab;

import org.jspecify.annotations.NullMarked;
