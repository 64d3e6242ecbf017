/** Graph colouring: start at {@link Colouring}, and read a file with {@link GraphFile}. */
@NullMarked
package dev.csp.problems.colouring;

import org.jspecify.annotations.NullMarked;
