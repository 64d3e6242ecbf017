/** Draws views as SVG, and a recording as a page that replays it. */
@NullMarked
package dev.csp.lab.trace.draw;

import org.jspecify.annotations.NullMarked;
