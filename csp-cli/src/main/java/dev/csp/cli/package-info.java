/** The {@code csp} command, which parses, calls and prints. */
@NullMarked
package dev.csp.cli;

import org.jspecify.annotations.NullMarked;
