package dev.csp.cli.source;

import dev.csp.cli.output.UsageException;
import dev.csp.problem.Problem;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A size, such as {@code 8}, or a range of them, such as {@code 6..12}. */
record Sizes(int first, int last) {
  private static final int MOST = 1000;
  private static final Pattern SIZES = Pattern.compile("([-+]?\\d{1,9})(?:\\.\\.(\\d{1,9}))?");

  static Optional<Sizes> parse(String text) {
    Matcher sizes = SIZES.matcher(text);
    if (!sizes.matches()) {
      return Optional.empty();
    }
    int first = Integer.parseInt(sizes.group(1));
    int last = sizes.group(2) == null ? first : Integer.parseInt(sizes.group(2));
    if (last < first || last - first >= MOST) {
      throw new UsageException(
          "A range has 1 to " + MOST + " sizes, smallest first, as 6..12 does; not " + text);
    }
    return Optional.of(new Sizes(first, last));
  }

  List<NamedProblem> instances(String name, IntFunction<? extends Problem> sized) {
    return IntStream.rangeClosed(first, last)
        .mapToObj(
            size ->
                new NamedProblem(name + " " + size, () -> sized.apply(size), OptionalInt.of(size)))
        .toList();
  }
}
