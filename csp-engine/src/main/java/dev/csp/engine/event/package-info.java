/** The one place where a search says what happened, and those who listen there. */
@NullMarked
package dev.csp.engine.event;

import org.jspecify.annotations.NullMarked;
