/** Where a textbook search starts, which must be the same in a comparison and in a trace. */
@NullMarked
package dev.csp.lab.clues;

import org.jspecify.annotations.NullMarked;
