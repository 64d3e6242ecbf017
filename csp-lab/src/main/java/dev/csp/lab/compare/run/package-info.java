/** Makes an experiment's timed runs. */
@NullMarked
package dev.csp.lab.compare.run;

import org.jspecify.annotations.NullMarked;
