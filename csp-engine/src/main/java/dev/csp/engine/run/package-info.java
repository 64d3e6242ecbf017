/** Runs one question, on the shared search or a plug-in, within its limits. */
@NullMarked
package dev.csp.engine.run;

import org.jspecify.annotations.NullMarked;
