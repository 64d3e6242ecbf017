package dev.csp.flatzinc;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.LongStream;

/**
 * A FlatZinc file in which a few small decisions define large terms, and its solutions by brute
 * force in exact arithmetic. Only the last term is printed.
 */
final class RandomTerms {
  private static final List<Long> SIZES =
      List.of(0L, 2L, 70_000L, 900_000L, 2_147_483_640L, 5_000_000_000L);

  private final Random random;
  private final List<String> declarations = new ArrayList<>();
  private final List<String> constraints = new ArrayList<>();

  /** The values of all the variables so far, in each solution so far. */
  private List<List<BigInteger>> rows;

  RandomTerms(long seed) {
    random = new Random(new SplittableRandom(seed).nextLong());
    List<List<BigInteger>> domains = new ArrayList<>();
    for (int i = 0; i < 3; i++) {
      long first = i == 0 ? 0 : number();
      declarations.add("var " + first + ".." + (first + 3) + ": v" + i);
      domains.add(LongStream.rangeClosed(first, first + 3).mapToObj(BigInteger::valueOf).toList());
    }
    rows = Lists.cartesianProduct(domains);
    for (int terms = random.nextInt(1, 4); terms > 0; terms--) {
      addTerm();
      if (random.nextInt(3) == 0 && !rows.isEmpty()) {
        addCondition();
      }
    }
    Collections.shuffle(constraints, random);
  }

  private long number() {
    long size = SIZES.get(random.nextInt(SIZES.size()));
    return (random.nextBoolean() ? size : -size) - random.nextInt(3);
  }

  private void addTerm() {
    int a = declarations.size() - 1;
    int b = random.nextInt(declarations.size());
    long k = number();
    long m = number();
    String z = "v" + declarations.size();
    String pair = "v" + a + ", v" + b;
    switch (random.nextInt(12)) {
      case 0 -> define("int_times", a, b, BigInteger::multiply);
      case 1 -> define("int_max", a, b, BigInteger::max);
      case 2 -> define("int_min", a, b, BigInteger::min);
      case 3 -> define("int_minus", a, b, BigInteger::subtract);
      case 4, 5 -> {
        keep(row -> row.get(b).signum() != 0);
        if (random.nextBoolean()) {
          define("int_div", a, b, BigInteger::divide);
        } else {
          define("int_mod", a, b, BigInteger::remainder);
        }
      }
      case 6 -> define("int_abs(v" + a + ", " + z + ")", row -> row.get(a).abs());
      case 7 ->
          define(
              "int_pow(v" + b + ", v0, " + z + ")", row -> row.get(b).pow(row.get(0).intValue()));
      case 8 ->
          element(
              "array_int_element(v0, [" + k + ", " + m + "], " + z + ")",
              row -> List.of(BigInteger.valueOf(k), BigInteger.valueOf(m)));
      case 9 ->
          element(
              "csp_element2d(1, 1, v0, 1, 2, [" + pair + "], " + z + ")",
              row -> List.of(row.get(a), row.get(b)));
      default ->
          define(
              "int_lin_eq([3, " + k + ", -1], [" + pair + ", " + z + "], " + m + ")",
              row ->
                  row.get(a)
                      .multiply(BigInteger.valueOf(3))
                      .add(row.get(b).multiply(BigInteger.valueOf(k)))
                      .subtract(BigInteger.valueOf(m)));
    }
  }

  private void element(String call, Function<List<BigInteger>, List<BigInteger>> entries) {
    keep(row -> row.get(0).intValue() == 1 || row.get(0).intValue() == 2);
    define(call, row -> entries.apply(row).get(row.get(0).intValue() - 1));
  }

  private void define(String name, int a, int b, BinaryOperator<BigInteger> function) {
    define(
        name + "(v" + a + ", v" + b + ", v" + declarations.size() + ")",
        row -> function.apply(row.get(a), row.get(b)));
  }

  private void define(String call, Function<List<BigInteger>, BigInteger> value) {
    declarations.add("var int: v" + declarations.size() + " :: is_defined_var");
    constraints.add(call);
    rows =
        rows.stream()
            .map(
                row ->
                    List.copyOf(
                        Lists.newArrayList(Iterables.concat(row, List.of(value.apply(row))))))
            .toList();
  }

  /** Compares the last term with a value that it can take, so that the boundary matters. */
  private void addCondition() {
    int z = declarations.size() - 1;
    BigInteger pivot = rows.get(random.nextInt(rows.size())).get(z);
    if (pivot.bitLength() > 60) {
      return;
    }
    switch (random.nextInt(4)) {
      case 0 ->
          require("int_le(v" + z + ", " + pivot + ")", row -> row.get(z).compareTo(pivot) <= 0);
      case 1 ->
          require(
              "int_lin_le_reif([1], [v" + z + "], " + pivot + ", false)",
              row -> row.get(z).compareTo(pivot) > 0);
      case 2 ->
          require(
              "set_in_reif(v" + z + ", {0, " + pivot + "}, true)",
              row -> row.get(z).equals(pivot) || row.get(z).signum() == 0);
      default ->
          require(
              "csp_all_different([v" + z + ", " + pivot + "])", row -> !row.get(z).equals(pivot));
    }
  }

  private void require(String call, Predicate<List<BigInteger>> holds) {
    constraints.add(call);
    keep(holds);
  }

  private void keep(Predicate<List<BigInteger>> holds) {
    rows = rows.stream().filter(holds).toList();
  }

  String lastName() {
    return "v" + (declarations.size() - 1);
  }

  String text(String goal) {
    return String.join(";\n", declarations)
        + " :: output_var;\nconstraint "
        + String.join(";\nconstraint ", constraints)
        + ";\nsolve "
        + goal
        + ";\n";
  }

  List<List<BigInteger>> solutions() {
    return rows;
  }

  String printed(List<BigInteger> values) {
    return lastName() + " = " + Iterables.getLast(values) + ";";
  }
}
