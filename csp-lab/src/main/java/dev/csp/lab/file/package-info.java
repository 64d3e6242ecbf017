/** Writes files without putting their old contents at risk. */
@NullMarked
package dev.csp.lab.file;

import org.jspecify.annotations.NullMarked;
