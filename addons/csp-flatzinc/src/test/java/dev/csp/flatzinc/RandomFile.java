package dev.csp.flatzinc;

import com.google.common.collect.Lists;
import com.google.common.primitives.Longs;
import dev.csp.flatzinc.Definitions.Definition;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** A small FlatZinc file, and its solutions by brute force. Its few variables often repeat. */
final class RandomFile {
  private static final List<String> NAMES = List.of("x", "y", "z", "p", "q");
  private static final int INTEGERS = 3;

  private record Argument(String text, Function<List<Long>, long[]> values) {}

  private final Random random;
  private final List<List<Long>> domains = new ArrayList<>();
  private final StringBuilder text = new StringBuilder();
  private Predicate<List<Long>> holds = values -> true;

  RandomFile(long seed) {
    random = new Random(new SplittableRandom(seed).nextLong());
    for (String name : NAMES) {
      boolean isBoolean = domains.size() >= INTEGERS;
      Argument set = set(1);
      List<Long> values = isBoolean ? List.of(0L, 1L) : Longs.asList(set.values().apply(List.of()));
      domains.add(values);
      String note = random.nextBoolean() ? " :: var_is_introduced" : "";
      if (!isBoolean && random.nextInt(6) == 0) {
        text.append("var int: " + name + " :: output_var" + note + ";\n");
        text.append("constraint set_in(" + name + ", " + set.text() + ");\n");
      } else {
        text.append(
            "var "
                + (isBoolean ? "bool" : set.text())
                + ": "
                + name
                + " :: output_var"
                + note
                + ";\n");
      }
    }
  }

  /** Adds a call of the plain, the reified or the half-reified form. */
  void add(Definition definition, String suffix) {
    List<Argument> arguments = new ArrayList<>();
    int length = random.nextInt(4);
    for (char letter : (definition.signature() + (suffix.isEmpty() ? "" : "b")).toCharArray()) {
      if (letter == '|') {
        length = random.nextInt(4);
      } else {
        arguments.add(argument(letter, length));
      }
    }
    String listed = arguments.stream().map(Argument::text).collect(Collectors.joining(", "));
    text.append("constraint " + definition.name() + suffix + "(" + listed + ")");
    text.append(oneOf(List.of("", "", " :: domain", " :: bounds"))).append(";\n");
    holds =
        holds.and(
            values -> {
              long[][] given =
                  arguments.stream().map(it -> it.values().apply(values)).toArray(long[][]::new);
              boolean met = definition.test().test(given);
              return switch (suffix) {
                case "_reif" -> met == (given[given.length - 1][0] == 1);
                case "_imp" -> met || given[given.length - 1][0] == 0;
                default -> met;
              };
            });
  }

  <T> T oneOf(List<T> items) {
    return items.get(random.nextInt(items.size()));
  }

  private Argument argument(char letter, int length) {
    boolean literal = random.nextInt(4) == 0;
    return switch (letter) {
      case 'k' -> number(random.nextBoolean() ? oneOf(List.of(1, -1)) : random.nextInt(-3, 4));
      case 'i' -> literal ? argument('k', 0) : variable(random.nextInt(INTEGERS));
      case 'b' ->
          literal ? truth(random.nextBoolean()) : variable(random.nextInt(INTEGERS, NAMES.size()));
      case 's' -> set(0);
      case 'N' -> argument('I', length + 1);
      default -> {
        List<Argument> items =
            Stream.generate(() -> argument(Character.toLowerCase(letter), 0))
                .limit(length)
                .toList();
        yield new Argument(
            items.stream().map(Argument::text).toList().toString(),
            values -> items.stream().mapToLong(it -> it.values().apply(values)[0]).toArray());
      }
    };
  }

  private static Argument number(long value) {
    return new Argument("" + value, values -> new long[] {value});
  }

  private static Argument truth(boolean value) {
    return new Argument("" + value, number(value ? 1 : 0).values());
  }

  private static Argument variable(int index) {
    return new Argument(NAMES.get(index), values -> new long[] {values.get(index)});
  }

  private Argument set(int fewest) {
    int size = random.nextInt(fewest, 6);
    int first = random.nextInt(-3, 2);
    if (random.nextBoolean()) {
      return new Argument(
          first + ".." + (first + size - 1),
          values -> LongStream.range(first, first + size).toArray());
    }
    long[] members = random.longs(size, -4, 5).distinct().toArray();
    return new Argument("{" + Longs.join(", ", members) + "}", values -> members);
  }

  String text(String solveItem) {
    return text + "solve " + solveItem + ";\n";
  }

  /** Returns the values of x, y, z, p and q in each solution. */
  List<List<Long>> solutions() {
    return Lists.cartesianProduct(domains).stream().filter(holds).toList();
  }

  static String printed(List<Long> values) {
    return IntStream.range(0, values.size())
        .mapToObj(
            i -> NAMES.get(i) + " = " + (i < INTEGERS ? values.get(i) : values.get(i) == 1) + ";")
        .collect(Collectors.joining());
  }
}
