package dev.csp.flatzinc;

import com.google.common.primitives.Longs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.LongBinaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Each predicate's meaning, written without the solver. A signature has a letter for each argument:
 * i and b for an integer and a Boolean term, k for a number, s for a set, and capitals for arrays;
 * N is an array of integer terms that is not empty. Arrays are equally long, except after a bar.
 * Every argument is passed as an array.
 */
final class Definitions {
  record Definition(String name, String signature, Predicate<long[][]> test) {
    @Override
    public String toString() {
      return name + "(" + signature + ")";
    }
  }

  static final List<Definition> ALL = new ArrayList<>();

  static {
    Map.<String, IntPredicate>of(
            "eq",
            c -> c == 0,
            "ne",
            c -> c != 0,
            "le",
            c -> c <= 0,
            "lt",
            c -> c < 0,
            "ge",
            c -> c >= 0,
            "gt",
            c -> c > 0)
        .forEach(
            (name, holds) -> {
              add("int_" + name, "ii", a -> holds.test(Long.compare(a[0][0], a[1][0])));
              add("int_lin_" + name, "KIk", a -> holds.test(Long.compare(dot(a), a[2][0])));
              add("bool_lin_" + name, "KBi", a -> holds.test(Long.compare(dot(a), a[2][0])));
            });
    function("int_plus", "iii", (x, y) -> x + y);
    function("int_minus", "iii", (x, y) -> x - y);
    function("int_times", "iii", (x, y) -> x * y);
    function("int_min", "iii", Math::min);
    function("int_max", "iii", Math::max);
    add("int_div", "iii", a -> a[1][0] != 0 && a[0][0] / a[1][0] == a[2][0]);
    add("int_mod", "iii", a -> a[1][0] != 0 && a[0][0] % a[1][0] == a[2][0]);
    add("int_pow", "iii", Definitions::isPower);
    add("int_pow_fixed", "iki", Definitions::isPower);
    add("int_abs", "ii", a -> Math.abs(a[0][0]) == a[1][0]);
    add("set_in", "is", a -> Longs.contains(a[1], a[0][0]));
    add("array_int_minimum", "iN", a -> Longs.min(a[1]) == a[0][0]);
    add("array_int_maximum", "iN", a -> Longs.max(a[1]) == a[0][0]);
    Map.of("int", "iKi", "bool", "iBb", "var_int", "iIi", "var_bool", "iBb")
        .forEach(
            (type, signature) ->
                add("array_" + type + "_element", signature, a -> has(a[1], a[0][0] - 1, a[2][0])));

    add("bool2int", "bi", a -> a[0][0] == a[1][0]);
    add("bool_eq", "bb", a -> a[0][0] == a[1][0]);
    List.of("bool_not", "bool_ne", "bool_xor")
        .forEach(it -> add(it, "bb", a -> a[0][0] != a[1][0]));
    add("bool_le", "bb", a -> a[0][0] <= a[1][0]);
    add("bool_lt", "bb", a -> a[0][0] < a[1][0]);
    add("bool_and", "bb", a -> a[0][0] + a[1][0] == 2);
    add("bool_or", "bb", a -> a[0][0] + a[1][0] > 0);
    function("bool_and", "bbb", (x, y) -> x & y);
    function("bool_or", "bbb", (x, y) -> x | y);
    function("bool_xor", "bbb", (x, y) -> x ^ y);
    add("array_bool_and", "B", a -> !Longs.contains(a[0], 0));
    add("array_bool_or", "B", a -> Longs.contains(a[0], 1));
    add("array_bool_and", "Bb", a -> Longs.contains(a[0], 0) == (a[1][0] == 0));
    add("array_bool_or", "Bb", a -> Longs.contains(a[0], 1) == (a[1][0] == 1));
    add("array_bool_xor", "B", a -> count(a[0], 1) % 2 == 1);
    add("bool_clause", "B|B", a -> Longs.contains(a[0], 1) || Longs.contains(a[1], 0));

    add("csp_all_different", "I", a -> every(a[0], i -> count(a[0], a[0][i]) == 1));
    add(
        "csp_all_different_except",
        "Ik",
        a -> every(a[0], i -> a[0][i] == a[1][0] || count(a[0], a[0][i]) == 1));
    add("csp_count", "Iii", a -> count(a[0], a[1][0]) == a[2][0]);
    add("csp_nvalue", "Ii", a -> Arrays.stream(a[0]).distinct().count() == a[1][0]);
    add("csp_cardinality", "I|KI", a -> every(a[1], i -> count(a[0], a[1][i]) == a[2][i]));
    add("csp_lex_less", "I|I", a -> Arrays.compare(a[0], a[1]) < 0);
    add("csp_lex_lesseq", "I|I", a -> Arrays.compare(a[0], a[1]) <= 0);
    add(
        "csp_inverse",
        "IkIk",
        a ->
            every(a[0], i -> has(a[2], a[0][i] - a[3][0], i + a[1][0]))
                && every(a[2], j -> has(a[0], a[2][j] - a[1][0], j + a[3][0])));
    ALL.sort(Comparator.comparing(Definition::toString));
  }

  private Definitions() {}

  private static void add(String name, String signature, Predicate<long[][]> test) {
    ALL.add(new Definition(name, signature, test));
  }

  private static void function(String name, String signature, LongBinaryOperator function) {
    add(name, signature, a -> function.applyAsLong(a[0][0], a[1][0]) == a[2][0]);
  }

  private static boolean isPower(long[][] a) {
    double power = Math.pow((double) a[0][0], (double) a[1][0]);
    return Double.isFinite(power) && (long) power == a[2][0];
  }

  private static long dot(long[][] a) {
    return IntStream.range(0, a[0].length).mapToLong(i -> a[0][i] * a[1][i]).sum();
  }

  private static boolean has(long[] array, long index, long value) {
    return index >= 0 && index < array.length && array[(int) index] == value;
  }

  private static long count(long[] array, long value) {
    return Arrays.stream(array).filter(it -> it == value).count();
  }

  private static boolean every(long[] array, IntPredicate test) {
    return IntStream.range(0, array.length).allMatch(test);
  }
}
