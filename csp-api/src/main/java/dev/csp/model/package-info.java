/** Models: variables, their domains, expressions over them, and what a constraint is. */
@NullMarked
package dev.csp.model;

import org.jspecify.annotations.NullMarked;
