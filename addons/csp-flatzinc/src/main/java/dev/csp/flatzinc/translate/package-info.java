/** Turns the file's variables and constraints into those of a model. */
@NullMarked
package dev.csp.flatzinc.translate;

import org.jspecify.annotations.NullMarked;
