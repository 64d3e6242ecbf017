package dev.csp.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Iterators;
import dev.csp.cli.output.Terminal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Iterator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Input that is long enough to pass a limit. As a program, it prints how each command ends. */
final class OversizedInput {
  /** The input is {@code start}, and then the piece for each number below {@code pieces}. */
  record Case(String words, String start, int pieces, IntFunction<String> piece, String refusal) {
    InputStream input() {
      Iterator<ByteArrayInputStream> parts =
          Stream.concat(Stream.of(start), IntStream.range(0, pieces).mapToObj(piece))
              .map(text -> new ByteArrayInputStream(text.getBytes(UTF_8)))
              .iterator();
      return new SequenceInputStream(Iterators.asEnumeration(parts)) {
        @Override
        public void close() {
          // The inherited method would run through every part that is left.
        }
      };
    }
  }

  private static final int ENDLESS = Integer.MAX_VALUE;

  static final List<Case> ALL =
      List.of(
          thousands("sudoku -", "", 300_000, "1", "line is past the limit of 10000 "),
          thousands("sudoku -", "", ENDLESS, "\0", "not UTF-8"),
          thousands("colour -", "", ENDLESS, "x", "line is past the limit of 10000 "),
          thousands("colour -", "", ENDLESS, "1,2\n", "limit of 10000000 edges"),
          new Case(
              "colour -",
              "",
              ENDLESS,
              i -> "Town " + i + ",City " + i + "\n",
              "limit of 1000000 vertices"),
          thousands("colour -", "graph {", ENDLESS, "a -- b\n", "limit of 50000000 characters"),
          thousands("example sat -", "\uFEFF", ENDLESS, "1 2 0\n", "limit of 30000000 characters"),
          thousands("example sat -", "p cnf 2 1\n", 14_000, "1 ", "limit of 1000000 characters"),
          thousands("example sat -", "p cnf 2 1\n", 7_000, "1 0\n", "more clauses than the 1"),
          thousands("example nonogram -", "rows\n", 14_000, "1\n", "limit of 10000 lines"),
          thousands("example exam-timetabling -", "", 7_000, "1 2\n", "limit of 1000000 students"),
          new Case("example exam-timetabling -", "", 6_000, i -> i + "\n", "limit of 5000 exams"),
          new Case(
              "example crossword -", "", 2_000_000, OversizedInput::word, "limit of 1000000 words"),
          thousands("flatzinc -", "", ENDLESS, "x", "limit of 1000000 characters"),
          thousands("flatzinc -", "solve :: ", ENDLESS, "a(", "more than 100 deep"));

  private OversizedInput() {}

  private static Case thousands(
      String words, String start, int thousands, String text, String refusal) {
    String block = text.repeat(1000);
    return new Case(words, start, thousands, unused -> block, refusal);
  }

  private static String word(int number) {
    StringBuilder word = new StringBuilder("word");
    Integer.toString(number).chars().forEach(digit -> word.append((char) (digit - '0' + 'a')));
    return word + "\n";
  }

  public static void main(String[] args) {
    for (Case each : ALL) {
      ByteArrayOutputStream printed = new ByteArrayOutputStream();
      int exitCode =
          Csp.run(new Terminal(each.input(), printed, printed, false), each.words().split(" ", -1));
      System.out.println(exitCode + " " + printed.toString(UTF_8).strip());
    }
  }
}
