/** Hands each question to a plug-in or a search, and checks what comes back. */
@NullMarked
package dev.csp.engine.run;

import org.jspecify.annotations.NullMarked;
