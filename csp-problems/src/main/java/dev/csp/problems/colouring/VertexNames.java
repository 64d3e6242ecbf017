package dev.csp.problems.colouring;

import com.google.common.base.CharMatcher;
import com.google.common.primitives.ImmutableIntArray;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Numbers the names in an edge list, and warns of two that are probably meant to be one. */
final class VertexNames {
  private static final CharMatcher INVISIBLE =
      CharMatcher.anyOf("\u00AD\u200B\u200E\u200F\u2060\uFEFF");
  private static final List<String> QUOTES = List.of("''", "‘’", "“”");

  /** Accents, a remark, a closing full stop, and the zeros that pad a number. */
  private static final Pattern SLIGHT =
      Pattern.compile("[\\u0300-\\u036f]| # .*|\\.0?$|^0+(?=\\d)");

  private final GraphText lines;
  private final Map<String, Integer> numbers = new HashMap<>();
  private final List<String> names = new ArrayList<>();
  private final ImmutableIntArray.Builder firstLines = ImmutableIntArray.builder();

  VertexNames(GraphText lines) {
    this.lines = lines;
  }

  /** Returns the number of a name on {@code line}, which is the next number if the name is new. */
  int number(int line, String written) {
    Integer known = numbers.get(written);
    return known != null
        ? known
        : numbers.computeIfAbsent(canonical(written), name -> add(line, name));
  }

  private int add(int line, String name) {
    if (name.isEmpty()) {
      throw lines.error(line, "a name has nothing in it that can be seen");
    }
    firstLines.add(line);
    names.add(name);
    return names.size() - 1;
  }

  @Nullable Integer find(String written) {
    return numbers.get(canonical(written));
  }

  int size() {
    return names.size();
  }

  List<String> inOrder() {
    return names;
  }

  /** Evens out quotes, and what a reader cannot see: blanks, and how an accent was typed. */
  private static String canonical(String written) {
    String name = CharMatcher.whitespace().trimAndCollapseFrom(INVISIBLE.removeFrom(written), ' ');
    int last = name.length() - 1;
    boolean quoted = last > 1 && QUOTES.contains("" + name.charAt(0) + name.charAt(last));
    return Normalizer.normalize(
        quoted ? name.substring(1, last).strip() : name, Normalizer.Form.NFC);
  }

  /** Compares hash codes first, since a second spelling of every name would double the memory. */
  void warnOfAlike() {
    long[] keys = new long[names.size()];
    Arrays.setAll(
        keys, vertex -> (long) roughly(names.get(vertex)).hashCode() << Integer.SIZE | vertex);
    Arrays.sort(keys);
    BitSet suspects = new BitSet();
    for (int i = 1; i < keys.length; i++) {
      if (keys[i - 1] >> Integer.SIZE == keys[i] >> Integer.SIZE) {
        suspects.set((int) keys[i - 1]);
        suspects.set((int) keys[i]);
      }
    }
    ImmutableIntArray lineOf = firstLines.build();
    Map<String, String> first = new HashMap<>();
    for (int vertex : suspects.stream().toArray()) {
      String name = names.get(vertex);
      String other = first.putIfAbsent(roughly(name), name);
      if (other != null) {
        lines.warn(
            lineOf.get(vertex),
            "read \"%s\" and \"%s\" as two vertices; if they are one, spell them alike"
                .formatted(other, name));
      }
    }
  }

  private static String roughly(String name) {
    String plain = Normalizer.normalize(name, Normalizer.Form.NFKD).toLowerCase(Locale.ROOT);
    return SLIGHT.matcher(plain).replaceAll("").replace('’', '\'').replace('–', '-');
  }
}
