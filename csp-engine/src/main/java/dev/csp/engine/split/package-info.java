/** What threads need to share one search: the threads, and the pool of parts still to do. */
@NullMarked
package dev.csp.engine.split;

import org.jspecify.annotations.NullMarked;
