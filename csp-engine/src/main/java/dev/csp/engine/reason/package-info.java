/** Facts about domains, and the reasons that filters give for them. */
@NullMarked
package dev.csp.engine.reason;

import org.jspecify.annotations.NullMarked;
