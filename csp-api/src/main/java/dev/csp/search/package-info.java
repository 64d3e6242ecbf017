/** How a search is steered and watched, and what it returns. */
@NullMarked
package dev.csp.search;

import org.jspecify.annotations.NullMarked;
