package dev.csp.flatzinc.translate;

import static dev.csp.flatzinc.translate.VariableMap.FALSE;
import static dev.csp.flatzinc.translate.VariableMap.TRUE;
import static dev.csp.flatzinc.translate.VariableMap.iff;

import com.google.common.math.LongMath;
import dev.csp.constraints.Constraints;
import dev.csp.flatzinc.parse.IntSet;
import dev.csp.model.Constraint;
import dev.csp.model.Expressions;
import dev.csp.model.IntExpr;
import dev.csp.model.Linear;
import dev.csp.model.Relation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BinaryOperator;

/** The integer and Boolean built-ins of FlatZinc. */
final class BuiltIns {
  private BuiltIns() {}

  static void defineIn(Predicates.Table table) {
    for (Relation relation : Relation.values()) {
      String name = relation.name().toLowerCase(Locale.ROOT);
      table.define("int_" + name, 2, of -> of.term(0).is(relation, of.term(1)));
      table.define("int_lin_" + name, 3, of -> of.sum().is(relation, of.term(2)));
      table.define("bool_lin_" + name, 3, of -> of.sum().is(relation, of.term(2)));
    }
    table.define("set_in", 2, of -> member(of.term(0), of.call().set(1)));
    defineFunctions(table);
    defineLogic(table);
    for (String array : List.of("array_int", "array_bool", "array_var_int", "array_var_bool")) {
      table.define(array + "_element", 3, of -> element(of.terms(1), of.term(0), of.term(2)));
    }
  }

  private static void defineFunctions(Predicates.Table table) {
    Map<String, BinaryOperator<IntExpr>> functions =
        Map.of(
            "int_plus", IntExpr::plus,
            "int_minus", IntExpr::minus,
            "int_times", IntExpr::times,
            "int_div", IntExpr::div,
            "int_mod", IntExpr::mod,
            "int_min", Expressions::min,
            "int_max", Expressions::max);
    functions.forEach(
        (name, function) ->
            table.define(name, 3, of -> function.apply(of.term(0), of.term(1)).eq(of.term(2))));
    table.define("int_abs", 2, of -> of.term(0).abs().eq(of.term(1)));
    table.define("int_pow", 3, of -> power(of.term(0), of.term(1), of.term(2)));
    table.define("int_pow_fixed", 3, of -> power(of.term(0), of.term(1), of.term(2)));
    table.define("array_int_minimum", 2, of -> Expressions.min(of.terms(1)).eq(of.term(0)));
    table.define("array_int_maximum", 2, of -> Expressions.max(of.terms(1)).eq(of.term(0)));
  }

  private static void defineLogic(Predicates.Table table) {
    table.define("bool2int", 2, of -> of.term(0).eq(of.term(1)));
    table.define("bool_eq", 2, of -> iff(of.truth(0), of.truth(1)));
    for (String differ : List.of("bool_not", "bool_ne", "bool_xor")) {
      table.define(differ, 2, of -> of.truth(0).xor(of.truth(1)));
    }
    table.define("bool_le", 2, of -> of.truth(0).implies(of.truth(1)));
    table.define("bool_lt", 2, of -> of.truth(0).not().and(of.truth(1)));
    table.define("bool_and", 3, of -> iff(of.truth(2), of.truth(0).and(of.truth(1))));
    table.define("bool_or", 3, of -> iff(of.truth(2), of.truth(0).or(of.truth(1))));
    table.define("bool_xor", 3, of -> iff(of.truth(2), of.truth(0).xor(of.truth(1))));
    table.define("array_bool_and", 2, of -> iff(of.truth(1), Constraints.and(of.truths(0))));
    table.define("array_bool_or", 2, of -> iff(of.truth(1), Constraints.or(of.truths(0))));
    table.define("array_bool_xor", 1, of -> Constraints.xor(of.truths(0)));
    table.define("bool_clause", 2, BuiltIns::clause);

    // With one argument fewer, these are what their own half-reified forms reify.
    table.define("bool_and", 2, of -> of.truth(0).and(of.truth(1)));
    table.define("bool_or", 2, of -> of.truth(0).or(of.truth(1)));
    table.define("array_bool_and", 1, of -> Constraints.and(of.truths(0)));
    table.define("array_bool_or", 1, of -> Constraints.or(of.truths(0)));
  }

  private static Constraint clause(Arguments of) {
    List<Constraint> literals = new ArrayList<>(of.truths(0));
    of.truths(1).forEach(negated -> literals.add(negated.not()));
    return Constraints.or(literals);
  }

  private static Constraint member(IntExpr term, IntSet set) {
    if (term.lowerBound() == term.upperBound()) {
      return set.contains(term.lowerBound()) ? TRUE : FALSE;
    }
    return WideArithmetic.isWide(term) ? WideArithmetic.member(term, set) : term.in(set.toDomain());
  }

  /** Requires {@code entries[index] = result}, counting from 1. */
  private static Constraint element(List<IntExpr> entries, IntExpr index, IntExpr result) {
    if (entries.isEmpty()) {
      return FALSE;
    }
    Linear linear = index.linear();
    if (linear.isShiftedVariable()
        && index.lowerBound() >= 1
        && index.upperBound() <= entries.size()) {
      // Padding lets the variable itself be the index, where a shifted one would need a helper.
      IntExpr variable = linear.term(0);
      List<IntExpr> reachable =
          entries.subList((int) index.lowerBound() - 1, (int) index.upperBound());
      if (variable.lowerBound() >= 0 && variable.lowerBound() <= reachable.size()) {
        IntExpr unused = Expressions.constant(reachable.get(0).lowerBound());
        List<IntExpr> padded =
            new ArrayList<>(Collections.nCopies((int) variable.lowerBound(), unused));
        padded.addAll(reachable);
        return Expressions.element(padded, variable).eq(result);
      }
    }
    return Expressions.element(entries, index.minus(1)).eq(result);
  }

  private static Constraint power(IntExpr base, IntExpr exponent, IntExpr result) {
    try {
      return base.pow(exponent).eq(result);
    } catch (IllegalArgumentException couldOverflow) {
      return boundedPower(base, exponent, result);
    }
  }

  /** Takes the exponents one by one, each with only the bases that could give the result. */
  private static Constraint boundedPower(IntExpr base, IntExpr exponent, IntExpr result) {
    long most = WideArithmetic.size(result);
    List<Constraint> cases = new ArrayList<>();
    cases.add(exponent.le(1).implies(base.pow(Expressions.min(exponent, 1)).eq(result)));
    for (int k = 2; ; k++) {
      long root = most >> k == 0 ? 1 : floorRoot(most, k);
      IntExpr small = Expressions.max(Expressions.min(base, root), -root);
      if (most >> k == 0) {
        cases.add(exponent.ge(k).implies(small.eq(base).and(small.pow(exponent).eq(result))));
        return Constraints.and(cases);
      }
      cases.add(exponent.eq(k).implies(small.eq(base).and(small.pow(k).eq(result))));
    }
  }

  private static long floorRoot(long value, int k) {
    long near = Math.round(Math.pow((double) value, 1.0 / k));
    return LongMath.saturatedPow(near, k) > value ? near - 1 : near;
  }
}
