package dev.csp.problems.sudoku;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.csp.problems.InputException;
import dev.csp.problems.sudoku.io.Parsed;
import dev.csp.problems.sudoku.io.PuzzleDecoder;
import dev.csp.problems.sudoku.io.PuzzleScanner;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Reads puzzles in any {@link SudokuFormat}, in order and in constant memory. Text that could be
 * read in two ways is an error, which a {@link #builder} can settle.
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
 * characters, except in JSON. If the source itself fails, {@link #hasNext} and {@link #next} throw
 * {@link UncheckedIOException}.
 */
public final class SudokuReader implements Iterator<SudokuReader.Entry>, Closeable {
  private static final String NO_PUZZLE =
      "there is no puzzle; give one on a line, or a grid with a line for each row";

  private final Reader text;
  private final String source;
  private final PuzzleScanner.@Nullable Format format;
  private final PuzzleDecoder decoder;
  private final Queue<Entry> entries = new ArrayDeque<>();
  private @Nullable PuzzleScanner scanner;
  private boolean begun;
  private boolean ended;

  private SudokuReader(Reader text, String source, Builder options) {
    this.text = requireNonNull(text);
    this.source = requireNonNull(source);
    format = options.format == null ? null : options.format.format;
    decoder =
        new PuzzleDecoder(
            options.shape == null ? null : options.shape.boxes(),
            options.symbols == null ? null : options.symbols.alphabet);
  }

  /** Starts to say what the text itself may leave unclear: its format, boxes or symbols. */
  public static Builder builder() {
    return new Builder();
  }

  /**
   * Opens a UTF-8 file of puzzles of any sizes. Each has the boxes that are drawn in it, or else
   * the {@linkplain BoxShape#forSide usual ones}.
   */
  public static SudokuReader open(Path file) throws IOException {
    return builder().open(file);
  }

  /** Opens a UTF-8 file of puzzles that all have the given boxes. */
  public static SudokuReader open(Path file, BoxShape shape) throws IOException {
    return builder().boxShape(shape).open(file);
  }

  /** Reads puzzles of any sizes, as if from a file whose name is {@code source}. */
  public static SudokuReader of(Reader text, String source) {
    return builder().read(text, source);
  }

  /** Reads puzzles that all have the given boxes, as if from a file named {@code source}. */
  public static SudokuReader of(Reader text, String source, BoxShape shape) {
    return builder().boxShape(shape).read(text, source);
  }

  @Override
  public boolean hasNext() {
    try {
      if (scanner == null) {
        scanner = PuzzleScanner.open(text, source, format, decoder, this::add);
      }
      while (entries.isEmpty() && !ended) {
        ended = !scanner.advance();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    if (!begun) {
      add(new Parsed.Fault(0, 0, NO_PUZZLE));
    }
    return !entries.isEmpty();
  }

  private void add(Parsed parsed) {
    begun = true;
    if (parsed instanceof Parsed.Clues clues) {
      SudokuGrid grid =
          new SudokuGrid(new BoxShape(clues.boxes()), clues.cells(), clues.spelling());
      entries.add(new Entry(parsed.line(), grid, null));
    } else if (parsed instanceof Parsed.Fault fault) {
      InputException error = new InputException(source, fault.faultyLine(), fault.cause());
      entries.add(new Entry(parsed.line(), null, error));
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

  /**
   * Says how to read a text. Whatever it is not told, the text must show.
   *
   * <pre>{@code
   * SudokuReader reader = SudokuReader.builder().format(SudokuFormat.LINES).open(file);
   * }</pre>
   */
  public static final class Builder {
    private @Nullable SudokuFormat format;
    private @Nullable BoxShape shape;
    private @Nullable SudokuSymbols symbols;

    private Builder() {}

    /** Sets the format, whatever the file's extension. The command calls this {@code --format}. */
    public Builder format(SudokuFormat format) {
      this.format = requireNonNull(format);
      return this;
    }

    /** Sets every puzzle's boxes, whatever is drawn. The command calls this {@code --box}. */
    public Builder boxShape(BoxShape shape) {
      this.shape = requireNonNull(shape);
      return this;
    }

    /** Sets what stands for the values. The command calls this {@code --symbols}. */
    public Builder symbols(SudokuSymbols symbols) {
      this.symbols = requireNonNull(symbols);
      return this;
    }

    /** Opens a UTF-8 file. */
    public SudokuReader open(Path file) throws IOException {
      return read(new InputStreamReader(Files.newInputStream(file), UTF_8), file.toString());
    }

    /** Reads {@code text}, as if from a file whose name is {@code source}. */
    public SudokuReader read(Reader text, String source) {
      return new SudokuReader(text, source, this);
    }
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
