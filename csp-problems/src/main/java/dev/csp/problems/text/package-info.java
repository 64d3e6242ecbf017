/** What the file readers share. This package is not exported. */
@NullMarked
package dev.csp.problems.text;

import org.jspecify.annotations.NullMarked;
