/** The built-in variable orders, and the value orders that go with them. */
@NullMarked
package dev.csp.engine.branch.order;

import org.jspecify.annotations.NullMarked;
