package dev.csp.examples;

import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import com.google.common.collect.Iterators;
import com.google.common.collect.PeekingIterator;
import dev.csp.problems.InputException;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The lines of a user's file, whatever ends them. */
final class Lines {
  static final int MAX_CHARACTERS = 30_000_000;
  static final String NOT_UTF_8 = "this is not UTF-8 text; save the file as UTF-8";

  private final String source;
  private final PeekingIterator<String> rest;
  private int number;

  private Lines(String source, String text) {
    this.source = source;
    this.rest = Iterators.peekingIterator(text.lines().iterator());
  }

  /** Reads all of {@code reader}, which complaints call {@code source}. */
  static Lines read(Reader reader, String source) throws IOException {
    StringBuilder text = new StringBuilder();
    char[] buffer = new char[8192];
    for (int count; (count = reader.read(buffer)) >= 0; ) {
      if (text.append(buffer, 0, count).length() > MAX_CHARACTERS) {
        throw new InputException(
            source, 0, "the file is past the limit of " + MAX_CHARACTERS + " characters");
      }
    }
    if (text.indexOf("\0") >= 0) {
      throw new InputException(source, 0, NOT_UTF_8);
    }
    return new Lines(source, CharMatcher.is('\uFEFF').trimLeadingFrom(text));
  }

  /** Takes the next lines for as long as they pass {@code test}. */
  List<Line> takeWhile(Predicate<Line> test) {
    List<Line> taken = new ArrayList<>();
    while (nextIs(test)) {
      taken.add(take());
    }
    return taken;
  }

  /** Passes over any title, headings and comments. */
  void skipProse() {
    while (nextIs(line -> line.isComment() || line.isProse())) {
      take();
    }
  }

  /** Takes the next line that is neither blank nor a comment, or returns null at the end. */
  @Nullable Line next() {
    while (rest.hasNext()) {
      Line line = take();
      if (!line.isBlank() && !line.isComment()) {
        return line;
      }
    }
    return null;
  }

  private boolean nextIs(Predicate<Line> test) {
    return rest.hasNext() && test.test(new Line(source, number + 1, requireNonNull(rest.peek())));
  }

  private Line take() {
    return new Line(source, ++number, requireNonNull(rest.next()));
  }

  /** Describes a fault in the file as a whole. */
  InputException error(String reason, Object... details) {
    return new InputException(source, 0, Strings.lenientFormat(reason, details));
  }
}
