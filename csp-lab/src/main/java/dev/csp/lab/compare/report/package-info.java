/** Writes a ranking as text, CSV, JSON or a page with charts. */
@NullMarked
package dev.csp.lab.compare.report;

import org.jspecify.annotations.NullMarked;
