package dev.csp.engine.branch.order;

import com.google.common.collect.ImmutableList;
import dev.csp.model.IntVar;
import dev.csp.search.ValueOrder;
import dev.csp.search.VariableOrder;

/** A group of distinct variables, and how to branch on them. */
public record Phase(
    ImmutableList<IntVar> variables, VariableOrder variableOrder, ValueOrder valueOrder) {}
