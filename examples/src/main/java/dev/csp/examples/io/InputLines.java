package dev.csp.examples.io;

import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import com.google.common.base.Joiner;
import com.google.common.base.Strings;
import com.google.common.collect.Iterators;
import com.google.common.collect.PeekingIterator;
import dev.csp.problems.InputException;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** The lines of a user's file, whatever ends them. */
final class InputLines {
  static final int MAX_CHARACTERS = 30_000_000;
  static final String NOT_UTF_8 = "this is not UTF-8 text; save the file as UTF-8";

  private static final int MAX_LENGTH = 1_000_000;
  private static final int MAX_SECTION = 10_000;
  private static final CharMatcher FILE_MARKS = CharMatcher.anyOf("\uFEFF\u001A");

  private final String source;
  private final PeekingIterator<String> rest;
  private int number;

  private InputLines(String source, String text) {
    this.source = source;
    this.rest = Iterators.peekingIterator(text.lines().map(InputLines::withoutMarks).iterator());
  }

  /** Reads all of {@code reader}, which complaints call {@code source}. */
  static InputLines read(Reader reader, String source) throws IOException {
    StringWriter text = new StringWriter();
    long length = IOUtils.copyLarge(reader, text, 0, MAX_CHARACTERS + 1);
    if (text.getBuffer().indexOf("\0") >= 0) {
      throw new InputException(source, 0, NOT_UTF_8);
    }
    if (length > MAX_CHARACTERS) {
      throw new InputException(
          source, 0, "the file is past the limit of " + MAX_CHARACTERS + " characters");
    }
    return new InputLines(source, text.toString());
  }

  /** Drops what saving or pasting adds: a byte-order mark, a Ctrl-Z, or a Markdown code fence. */
  private static String withoutMarks(String line) {
    String bare = FILE_MARKS.trimFrom(line);
    return bare.startsWith("```") ? "" : bare;
  }

  /** Takes the next lines for as long as they pass {@code test}. */
  List<InputLine> takeWhile(Predicate<InputLine> test) {
    List<InputLine> taken = new ArrayList<>();
    while (nextIs(test)) {
      taken.add(take());
      if (taken.size() > MAX_SECTION) {
        throw taken.get(0).error("this section is past the limit of %s lines", MAX_SECTION);
      }
    }
    return taken;
  }

  /** Passes over any title, headings and comments, and returns the last that is not blank. */
  @Nullable InputLine skipProse() {
    InputLine last = null;
    while (nextIs(line -> line.isComment() || line.isProse())) {
      InputLine line = take();
      last = line.isBlank() ? last : line;
    }
    return last;
  }

  /** Takes the next line that is neither blank nor a comment, or returns null at the end. */
  @Nullable InputLine next() {
    while (rest.hasNext()) {
      InputLine line = take();
      if (!line.isBlank() && !line.isComment()) {
        return line;
      }
    }
    return null;
  }

  /** Takes all that is left, as one text in which each line keeps its number. */
  String takeRest() {
    return "\n".repeat(number) + Joiner.on('\n').join(rest);
  }

  /** Returns whether there is a next line, and it passes {@code test}. */
  boolean nextIs(Predicate<InputLine> test) {
    return rest.hasNext() && test.test(peek());
  }

  private InputLine peek() {
    InputLine line = new InputLine(source, number + 1, requireNonNull(rest.peek()));
    if (line.text().length() > MAX_LENGTH) {
      throw line.error("the line is past the limit of %s characters", MAX_LENGTH);
    }
    return line;
  }

  private InputLine take() {
    InputLine line = peek();
    rest.next();
    number++;
    return line;
  }

  /** Describes a fault in the file as a whole. */
  InputException error(String reason, Object... details) {
    return new InputException(source, 0, Strings.lenientFormat(reason, details));
  }
}
