/** What a command tells its user: answers as text or JSON, progress, errors and the exit code. */
@NullMarked
package dev.csp.cli.output;

import org.jspecify.annotations.NullMarked;
