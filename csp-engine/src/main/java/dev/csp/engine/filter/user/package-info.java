/** Filters that run a user's own code: a constraint's test, or its propagator. */
@NullMarked
package dev.csp.engine.filter.user;

import org.jspecify.annotations.NullMarked;
