package dev.csp.problems.sudoku.io;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.google.common.primitives.Ints;
import dev.csp.problems.sudoku.grid.Boxes;
import dev.csp.problems.sudoku.io.Parsed.Clues;
import dev.csp.problems.sudoku.io.Parsed.Fault;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Finds every puzzle in JSON, at any depth: a string or an array of all its cells, or an array of
 * its rows. It is the only class that needs Jackson, which is an optional dependency.
 */
final class JsonScanner extends PuzzleScanner {
  /** Whatever these fields hold is meant as a puzzle. So is a value outside any field. */
  private static final Pattern PUZZLE_FIELD =
      Pattern.compile("(?i)|(puzzle|board|grid|sudoku)s?|quiz(zes)?");

  private static final Pattern VARIANT_FIELD =
      Pattern.compile("(?i)(killer_?)?cages?|regions|thermo(meter)?s?|arrows?");

  /** A variant, as a field that is true or as the value of a field such as "type". */
  private static final Pattern VARIANT =
      Pattern.compile(
          "(?i)(sudoku[-_ ]?)?(x|diagonals?[-+]?|killer|jigsaw|hyper|windoku|anti[-_ ]?(knight|king)"
              + "|non[-_ ]?consecutive)([-_ ]?sudoku)?");

  private static final Pattern KIND_FIELD = Pattern.compile("(?i)variant|type|kind|rules");

  private static final String REGION_MAP =
      "one of this object's grids looks like a map of regions, and only plain Sudokus are read";

  /** In any other field, fewer cells than a 6x6 has are a date, a size or an identifier. */
  private static final int DAMAGED_PUZZLE = 36;

  private static final int MAX_CELLS = 10_000;

  /** An object with more puzzles than this is a collection, and is streamed. */
  private static final int MAX_HELD = 100;

  private final JsonParser json;
  private final PuzzleDecoder decoder;
  private final Consumer<Parsed> out;
  private final Deque<Container> open = new ArrayDeque<>();

  private JsonScanner(JsonParser json, PuzzleDecoder decoder, Consumer<Parsed> out) {
    this.json = json;
    this.decoder = decoder;
    this.out = out;
  }

  static PuzzleScanner of(Reader text, PuzzleDecoder decoder, Consumer<Parsed> out)
      throws IOException {
    JsonFactory factory =
        JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES, JsonReadFeature.ALLOW_YAML_COMMENTS)
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .streamReadConstraints(
                StreamReadConstraints.builder().maxStringLength(1_000_000).build())
            .build();
    return new JsonScanner(factory.createParser(text), decoder, out);
  }

  @Override
  public boolean advance() throws IOException {
    try {
      JsonToken token = json.nextToken();
      if (token != null && token != JsonToken.FIELD_NAME) {
        take(token);
      }
      return token != null;
    } catch (JsonProcessingException broken) {
      String cause = broken.getOriginalMessage().split(" \\(|: (was )?expect|\\R", 2)[0];
      boolean closingFence = open.isEmpty() && broken.getOriginalMessage().contains("'`'");
      if (!closingFence) {
        out.accept(
            Fault.on(json.currentLocation().getLineNr(), "this is not valid JSON: %s", cause));
      }
      return false;
    }
  }

  private void take(JsonToken token) throws IOException {
    if (token.isStructEnd()) {
      open.pop().close();
      return;
    }
    Container parent = open.peek();
    String name = parent == null ? "" : parent.isObject ? json.currentName() : parent.name;
    int line = json.currentTokenLocation().getLineNr();
    if (token.isStructStart()) {
      open.push(new Container(name, line, token == JsonToken.START_OBJECT));
      return;
    }
    String text = json.getText();
    String rule =
        token == JsonToken.VALUE_TRUE ? name : KIND_FIELD.matcher(name).matches() ? text : "";
    if (parent != null && parent.isObject && VARIANT.matcher(rule).matches()) {
      parent.variant = rule;
    }
    int cell =
        CellSplitter.symbolOf(token.isNumeric() ? text.replaceFirst("\\.0+$", "") : text.strip());
    if (parent != null && !parent.isObject) {
      parent.hasItems = true;
      if (cell != CellSymbols.TEXT
          || token != JsonToken.VALUE_STRING
          || text.length() < Boxes.MIN_SIDE) {
        parent.addCell(cell == CellSymbols.EMPTY ? CellSymbols.DOT : cell);
      } else {
        parent.addRow(rowOf(text, line));
      }
    } else if (token == JsonToken.VALUE_STRING) {
      CellRow row = rowOf(text, line);
      if (row.width() == 0 || looksLikeCells(row) || text.matches("\\S{16,}")) {
        Container string = new Container(name, line, false);
        string.addRow(row);
        string.close();
      }
    }
  }

  private static CellRow rowOf(String text, int line) {
    int[] table = text.indexOf('\n') < 0 ? CellSplitter.inTable(text) : null;
    return new CellRow(
        line, table != null ? table : CellSplitter.inWords(CellSplitter.fields(text)));
  }

  private static boolean looksLikeCells(CellRow row) {
    long plain =
        IntStream.of(row.symbols)
            .filter(it -> !CellSymbols.isLetter(it) && !CellSymbols.isStray(it))
            .count();
    boolean lettered =
        row.width() >= 100 && row.has(CellSymbols::isBlank) && !row.has(CellSymbols::isStray);
    return row.width() >= Boxes.MIN_SIDE && (10 * plain >= 9L * row.width() || lettered);
  }

  /** An array or an object that has begun, or a string by itself. */
  private final class Container {
    final String name;
    final int line;
    final boolean isObject;
    final Passages rows = new Passages(null, null, decoder, this::add);
    final List<Integer> cells = new ArrayList<>();

    /** An object's puzzles wait for its end, as one may be another's solution. */
    final List<Parsed> held = new ArrayList<>();

    final boolean holdsPuzzles;

    /** Whether it is a collection of puzzles, which are passed on as they come. */
    boolean isList;

    /** How many cells its rows have, leaving out those that look like words. */
    long cellsInRows;

    boolean hasItems;
    String variant = "";

    Container(String name, int line, boolean isObject) {
      this.name = name;
      this.line = line;
      this.isObject = isObject;
      this.holdsPuzzles = PUZZLE_FIELD.matcher(name).matches();
    }

    void addCell(int symbol) {
      if (cells.size() < MAX_CELLS) {
        cells.add(symbol);
      }
    }

    void addRow(CellRow row) {
      if (looksLikeCells(row)) {
        cellsInRows += row.width();
      }
      if (row.width() > 0) {
        // No rules are drawn in JSON, so a row of dashes is a row of blanks.
        int[] symbols =
            IntStream.of(row.symbols)
                .map(it -> CellSymbols.isBlank(it) ? CellSymbols.DOT : it)
                .toArray();
        rows.add(new CellRow(row.line, symbols));
      } else if (holdsPuzzles) {
        rows.fault(Fault.on(row.line, "the puzzle is missing"));
      }
    }

    void add(Parsed parsed) {
      // A grid of 0s and 1s marks the cells of another.
      boolean likely =
          parsed instanceof Clues clues ? clues.topValue() > 1 : cellsInRows >= DAMAGED_PUZZLE;
      if (isObject || holdsPuzzles || likely) {
        held.add(parsed);
      }
      isList |= held.size() > (isObject ? MAX_HELD : 1);
      if (isList) {
        held.forEach(out);
        held.clear();
      }
    }

    void close() {
      Container parent = open.peek();
      if (parent != null) {
        parent.hasItems = true;
        if (parent.isObject && hasItems && VARIANT_FIELD.matcher(name).matches()) {
          parent.variant = name;
          return;
        }
      }
      if (!cells.isEmpty()) {
        boolean isRow = parent != null && !parent.isObject && cellsInRows == 0;
        (isRow ? parent : this).addRow(new CellRow(line, Ints.toArray(cells)));
      }
      rows.end();
      puzzles().forEach(parent != null && !isObject ? parent::add : out);
    }

    /** Leaves out a solution, or a player's progress, that stands beside its puzzle. */
    private List<Parsed> puzzles() {
      if (!variant.isEmpty() && !held.isEmpty()) {
        return List.of(
            Fault.on(line, "\"%s\" adds rules, and only plain Sudokus are read", variant));
      }
      if (held.size() < 2) {
        return held;
      }
      List<Parsed> kept = new ArrayList<>();
      for (Parsed parsed : held) {
        if (!(parsed instanceof Clues grid)) {
          kept.add(parsed);
        } else if (!isBesideItsPuzzle(grid)) {
          if (!grid.isSound() && 4 * grid.values().count() > 3L * grid.cells().length) {
            return List.of(Fault.on(line, REGION_MAP));
          }
          kept.add(grid);
        }
      }
      return kept;
    }

    private boolean isBesideItsPuzzle(Clues grid) {
      boolean solved = grid.isFull() && grid.isSound();
      return held.stream()
          .anyMatch(
              it ->
                  it instanceof Clues other
                      ? grid.continues(other) || (solved && !other.isFull())
                      : solved);
    }
  }
}
