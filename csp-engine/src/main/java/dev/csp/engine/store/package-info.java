/** The state of a search: domains in primitive arrays, and the trail that undoes changes. */
@NullMarked
package dev.csp.engine.store;

import org.jspecify.annotations.NullMarked;
