/** Finding the installed plug-ins, and counting or dealing out their numbered parts. */
@NullMarked
package dev.csp.engine.plugin;

import org.jspecify.annotations.NullMarked;
