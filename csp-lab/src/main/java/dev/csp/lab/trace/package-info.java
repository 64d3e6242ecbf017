/** Records a search to replay in a browser, and draws a problem's views. */
@NullMarked
package dev.csp.lab.trace;

import org.jspecify.annotations.NullMarked;
