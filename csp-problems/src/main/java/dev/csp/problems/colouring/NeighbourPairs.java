package dev.csp.problems.colouring;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Notices lists of two neighbours, such as {@code A: B, C}, which split into two names as edges do.
 * On every row one name then holds a second separator, and some of its pieces are other rows'
 * names.
 */
final class NeighbourPairs {
  private static final Pattern MARK = Pattern.compile("[:;,]|->|→");
  private static final int PIECES_KEPT = 1000;

  private final List<String> pieces = new ArrayList<>();
  private boolean possible = true;

  void see(String line, String from, String to) {
    if (!possible) {
      return;
    }
    boolean inFirst = MARK.matcher(from).find();
    possible = line.indexOf('"') < 0 && inFirst != MARK.matcher(to).find();
    if (possible && pieces.size() < PIECES_KEPT) {
      Splitter.on(MARK).trimResults().split(inFirst ? from : to).forEach(pieces::add);
    }
  }

  boolean areLikely(Predicate<String> isVertex) {
    return possible && pieces.stream().anyMatch(isVertex);
  }
}
