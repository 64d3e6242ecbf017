/** The built-in constraints beyond comparisons. Make them with {@code Constraints}. */
@NullMarked
package dev.csp.constraints;

import org.jspecify.annotations.NullMarked;
