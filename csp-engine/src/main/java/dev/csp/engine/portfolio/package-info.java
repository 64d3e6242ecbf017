/** Workers that take turns at one question, and the board that they share. */
@NullMarked
package dev.csp.engine.portfolio;

import org.jspecify.annotations.NullMarked;
