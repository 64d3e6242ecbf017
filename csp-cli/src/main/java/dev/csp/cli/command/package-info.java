/** The commands, one to a class, and what they share. */
@NullMarked
package dev.csp.cli.command;

import org.jspecify.annotations.NullMarked;
