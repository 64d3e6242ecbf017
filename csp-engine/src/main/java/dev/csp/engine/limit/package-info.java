/** How a search counts its work, and how a limit stops it. */
@NullMarked
package dev.csp.engine.limit;

import org.jspecify.annotations.NullMarked;
