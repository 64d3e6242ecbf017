package dev.csp.problems.colouring;

import com.google.common.base.CharMatcher;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Numbers the names in an edge list, and warns of two that are probably meant to be one. */
final class VertexNames {
  private final Lines lines;
  private final Map<String, Integer> numbers = new LinkedHashMap<>();
  private final Map<String, String> firstAlike = new HashMap<>();

  VertexNames(Lines lines) {
    this.lines = lines;
  }

  /** Returns the number of a name on {@code line}, which is the next number if the name is new. */
  int number(int line, String written) {
    return numbers.computeIfAbsent(
        canonical(written),
        name -> {
          warnIfAlike(line, name);
          return numbers.size();
        });
  }

  @Nullable Integer find(String written) {
    return numbers.get(canonical(written));
  }

  int size() {
    return numbers.size();
  }

  List<String> inOrder() {
    return List.copyOf(numbers.keySet());
  }

  /** Evens out what a reader cannot see: kinds and runs of blanks, and how an accent was typed. */
  private static String canonical(String name) {
    String spaced = CharMatcher.whitespace().collapseFrom(name, ' ');
    return Normalizer.normalize(spaced, Normalizer.Form.NFC);
  }

  private void warnIfAlike(int line, String name) {
    String plain = Normalizer.normalize(name, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
    String other = firstAlike.putIfAbsent(CharMatcher.is('.').trimTrailingFrom(plain), name);
    if (other != null) {
      lines.warn(
          line,
          "read \"%s\" and \"%s\" as two vertices; if they are one, spell them alike"
              .formatted(other, name));
    }
  }
}
