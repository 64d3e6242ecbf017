/** What a divided search needs: threads, a pool of parts, and the file that outlives a crash. */
@NullMarked
package dev.csp.engine.parts;

import org.jspecify.annotations.NullMarked;
