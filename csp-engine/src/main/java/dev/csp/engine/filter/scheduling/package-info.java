/** The filters for tasks that share a resource, and for rectangles that share a plane. */
@NullMarked
package dev.csp.engine.filter.scheduling;

import org.jspecify.annotations.NullMarked;
