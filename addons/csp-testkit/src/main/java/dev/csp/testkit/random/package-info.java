/** The random choices behind a case, recorded so that they can be shrunk. */
@NullMarked
package dev.csp.testkit.random;

import org.jspecify.annotations.NullMarked;
