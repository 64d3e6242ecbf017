/** One model that answers many questions, and one search of it. */
@NullMarked
package dev.csp.engine.incremental;

import org.jspecify.annotations.NullMarked;
