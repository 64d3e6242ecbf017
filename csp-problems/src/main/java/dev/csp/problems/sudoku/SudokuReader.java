package dev.csp.problems.sudoku;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.csp.problems.InputException;
import dev.csp.problems.text.LineReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Reads puzzles from text, in order and in constant memory: one to a line, or as grids, which may
 * be boxed, titled, or saved from a spreadsheet.
 *
 * <pre>{@code
 * try (SudokuReader reader = SudokuReader.open(file)) {
 *   while (reader.hasNext()) {
 *     SudokuReader.Entry entry = reader.next();
 *     entry.puzzle().ifPresent(puzzle -> System.out.println(solver.solve(puzzle)));
 *     entry.error().ifPresent(error -> System.err.println(error.getMessage()));
 *   }
 * }
 * }</pre>
 *
 * <p>A bad puzzle is an entry with an error, and reading carries on after it. There is always at
 * least one entry, because text with no puzzle is an error too. A line may have up to 10,000
 * characters. If the source itself fails, {@link #hasNext} and {@link #next} throw {@link
 * UncheckedIOException}.
 */
public final class SudokuReader implements Iterator<SudokuReader.Entry>, Closeable {
  private final Reader text;
  private final LineReader lines;
  private final LineParser parser;
  private final Entries entries;
  private final Layout layout;
  private boolean ended;

  private SudokuReader(Reader text, String source, @Nullable BoxShape shape) {
    this.text = requireNonNull(text);
    lines = new LineReader(text, source);
    entries = new Entries(requireNonNull(source), shape);
    layout = new Layout(entries);
    parser = new LineParser(layout);
  }

  /**
   * Opens a UTF-8 file of puzzles of any sizes, with the {@linkplain BoxShape#forSide usual boxes}.
   */
  public static SudokuReader open(Path file) throws IOException {
    return of(decode(file), file.toString());
  }

  /** Opens a UTF-8 file of puzzles that all have the given boxes. */
  public static SudokuReader open(Path file, BoxShape shape) throws IOException {
    return of(decode(file), file.toString(), shape);
  }

  /** Reads puzzles of any sizes, with the usual boxes. Errors call the text {@code source}. */
  public static SudokuReader of(Reader text, String source) {
    return new SudokuReader(text, source, null);
  }

  /** Reads puzzles that all have the given boxes. Errors call the text {@code source}. */
  public static SudokuReader of(Reader text, String source, BoxShape shape) {
    return new SudokuReader(text, source, requireNonNull(shape));
  }

  private static Reader decode(Path file) throws IOException {
    return new InputStreamReader(Files.newInputStream(file), UTF_8);
  }

  @Override
  public boolean hasNext() {
    while (entries.isEmpty() && !ended) {
      try {
        readLine();
      } catch (InputException unreadable) {
        layout.fault(lines.number(), unreadable.reason());
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return !entries.isEmpty();
  }

  private void readLine() throws IOException {
    String line = lines.next();
    if (line == null) {
      ended = true;
      layout.finish();
      entries.finish();
    } else {
      parser.parse(line, lines.number());
    }
  }

  @Override
  public Entry next() {
    if (!hasNext()) {
      throw new NoSuchElementException("There are no more puzzles; ask hasNext first");
    }
    return entries.remove();
  }

  /** Closes the source. */
  @Override
  public void close() throws IOException {
    text.close();
  }

  /** A puzzle, or the error that stands in its place. */
  public static final class Entry {
    private final int line;
    private final @Nullable SudokuGrid puzzle;
    private final @Nullable InputException error;

    Entry(int line, @Nullable SudokuGrid puzzle, @Nullable InputException error) {
      this.line = line;
      this.puzzle = puzzle;
      this.error = error;
    }

    /** Returns the line on which it starts, counted from 1, or 0 if the text had no puzzle. */
    public int line() {
      return line;
    }

    /** Returns the puzzle, unless there is an error. Its clues may clash. */
    public Optional<SudokuGrid> puzzle() {
      return Optional.ofNullable(puzzle);
    }

    /** Returns why there is no puzzle. */
    public Optional<InputException> error() {
      return Optional.ofNullable(error);
    }

    /**
     * Returns the puzzle.
     *
     * @throws InputException if there is an error instead
     */
    public SudokuGrid puzzleOrThrow() {
      if (puzzle == null) {
        throw requireNonNull(error);
      }
      return puzzle;
    }

    @Override
    public String toString() {
      return puzzle == null ? String.valueOf(error) : "line " + line + ": " + puzzle.toLine();
    }
  }
}
