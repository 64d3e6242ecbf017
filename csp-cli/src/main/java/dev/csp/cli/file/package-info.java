/** Opens the files that the user names, and guards them against being written over. */
@NullMarked
package dev.csp.cli.file;

import org.jspecify.annotations.NullMarked;
