/** The options that several commands have, and how their values are read. */
@NullMarked
package dev.csp.cli.option;

import org.jspecify.annotations.NullMarked;
