/** The arguments that name a problem, and how each kind is read. */
@NullMarked
package dev.csp.cli.source;

import org.jspecify.annotations.NullMarked;
