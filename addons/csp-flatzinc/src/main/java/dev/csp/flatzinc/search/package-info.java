/** Turns the file's search annotations into a strategy. */
@NullMarked
package dev.csp.flatzinc.search;

import org.jspecify.annotations.NullMarked;
