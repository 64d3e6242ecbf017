/** What every generated page and picture shares: templates, the frame and the colours. */
@NullMarked
package dev.csp.lab.page;

import org.jspecify.annotations.NullMarked;
