/**
 * Charts as inline SVG. Positions are percentages, so a chart fits any width while its text keeps
 * its size.
 */
@NullMarked
package dev.csp.lab.chart;

import org.jspecify.annotations.NullMarked;
