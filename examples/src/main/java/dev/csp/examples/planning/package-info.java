/** Schedules, rosters and other plans, most of them with a cost to minimise. */
@NullMarked
package dev.csp.examples.planning;

import org.jspecify.annotations.NullMarked;
