/** The file in which a count outlives a crash, and the fingerprints that tie it to one model. */
@NullMarked
package dev.csp.engine.checkpoint;

import org.jspecify.annotations.NullMarked;
