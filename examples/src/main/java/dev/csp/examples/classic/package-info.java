/** The problems of the textbooks, from SEND + MORE = MONEY to satisfiability. */
@NullMarked
package dev.csp.examples.classic;

import org.jspecify.annotations.NullMarked;
