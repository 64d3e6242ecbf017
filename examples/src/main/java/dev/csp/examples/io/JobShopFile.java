package dev.csp.examples.io;

import dev.csp.examples.planning.JobShop;
import dev.csp.examples.planning.JobShop.Step;
import dev.csp.problem.Problem;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads one {@link JobShop} or many. After its sizes, OR-Library has a line of machines and
 * durations for each job; Taillard has a table of the durations, and then one of the machines. The
 * length of the first line tells which it is.
 */
public final class JobShopFile {
  private static final int MAX_JOBS = 1000;
  private static final int MAX_MACHINES = 100;
  private static final int MAX_TOTAL_DURATION = 1_000_000_000;

  /** Taillard follows the sizes with two seeds and two bounds. */
  private static final int TAILLARD_HEADER = 6;

  private static final String EXPECTED =
      "expected two numbers first: how many jobs, and how many machines";

  private JobShopFile() {}

  /** Returns the instances in order, by name, or by number if they have none. */
  public static Map<String, Supplier<Problem>> read(Reader text, String source) throws IOException {
    InputLines lines = InputLines.read(text, source);
    Map<String, Supplier<Problem>> all = new LinkedHashMap<>();
    String name = skipToInstance(lines);
    for (InputLine header; (header = lines.next()) != null; name = skipToInstance(lines)) {
      List<List<Step>> jobs = jobs(header, lines, all.isEmpty());
      String key = name == null ? String.valueOf(all.size() + 1) : name;
      if (all.put(key, () -> JobShop.problem(jobs)) != null) {
        throw header.error("there are two instances called %s", key);
      }
    }
    if (all.isEmpty()) {
      throw lines.error(EXPECTED);
    }
    return all;
  }

  /** Passes over titles and references, and returns the name on any line "instance NAME". */
  private static @Nullable String skipToInstance(InputLines lines) {
    String name = null;
    for (InputLine line :
        lines.takeWhile(it -> it.isComment() || it.isProse() || isReference(it))) {
      List<String> words = line.words().stream().filter(word -> !word.equals("#")).toList();
      if (words.size() == 2 && words.get(0).equalsIgnoreCase("instance")) {
        name = words.get(1);
      }
    }
    return name;
  }

  /**
   * A sentence or a citation may start a line with a number, but it goes on with words or pages.
   */
  private static boolean isReference(InputLine line) {
    return line.text().matches(".*(\\p{L}{4}|\\d-\\d+\\.).*");
  }

  private static List<List<Step>> jobs(InputLine header, InputLines lines, boolean first) {
    List<String> sizes = header.words();
    if (sizes.size() != 2 && sizes.size() != TAILLARD_HEADER) {
      throw header.error(first ? EXPECTED : "there is more after the last job that was promised");
    }
    int count = header.number(sizes.get(0), "the number of jobs", 1, MAX_JOBS);
    int machines = header.number(sizes.get(1), "the number of machines", 1, MAX_MACHINES);
    InputLine heading = lines.skipProse();
    List<InputLine> table = table(header, lines, count, "jobs");
    List<List<Step>> jobs = new ArrayList<>();
    if (table.get(0).words().size() == machines || sizes.size() == TAILLARD_HEADER) {
      lines.skipProse();
      List<InputLine> second = table(header, lines, count, "rows of machines below the durations");
      boolean turned =
          heading != null && heading.text().matches("(?i)\\W*machines?( order| sequences?)?\\W*");
      for (int job = 0; job < count; job++) {
        jobs.add(
            inTables(
                (turned ? table : second).get(job), (turned ? second : table).get(job), machines));
      }
      table = turned ? table : second;
    } else {
      table.forEach(line -> jobs.add(inPairs(line, machines)));
    }
    check(jobs, table, machines);
    return jobs;
  }

  private static List<InputLine> table(InputLine header, InputLines lines, int count, String what) {
    List<InputLine> table = new ArrayList<>();
    for (InputLine line; table.size() < count && (line = lines.next()) != null; ) {
      table.add(line);
    }
    if (table.size() < count) {
      throw header.error("this promises %s %s, but %s follow", count, what, table.size());
    }
    return table;
  }

  private static List<Step> inPairs(InputLine line, int machines) {
    List<String> words = words(line, 2 * machines, machines + " pairs of a machine and a duration");
    return IntStream.range(0, machines)
        .mapToObj(
            i ->
                new Step(
                    machine(line, words.get(2 * i), machines),
                    duration(line, words.get(2 * i + 1))))
        .toList();
  }

  private static List<Step> inTables(InputLine route, InputLine times, int machines) {
    List<String> durations = words(times, machines, machines + " durations");
    List<String> visits = words(route, machines, machines + " machines");
    return IntStream.range(0, machines)
        .mapToObj(
            i ->
                new Step(
                    machine(route, visits.get(i), machines), duration(times, durations.get(i))))
        .toList();
  }

  private static List<String> words(InputLine line, int count, String what) {
    List<String> words = line.words();
    if (words.size() != count) {
      throw line.error("expected %s, but found %s values", what, words.size());
    }
    return words;
  }

  private static int machine(InputLine line, String word, int machines) {
    return line.number(word, "a machine", 0, machines);
  }

  private static int duration(InputLine line, String word) {
    return line.number(word, "a duration", 0, MAX_TOTAL_DURATION);
  }

  /** Machines may be numbered from 0 or from 1. */
  private static void check(List<List<Step>> jobs, List<InputLine> routes, int machines) {
    Set<Integer> used = new HashSet<>();
    long total = 0;
    for (int job = 0; job < jobs.size(); job++) {
      InputLine line = routes.get(job);
      List<Integer> route = jobs.get(job).stream().map(Step::machine).distinct().toList();
      used.addAll(route);
      total += jobs.get(job).stream().mapToLong(Step::duration).sum();
      if (route.size() < machines) {
        throw line.error("this job visits a machine twice");
      }
      if (used.size() > machines) {
        throw line.error(
            "machines 0 and %s are both used; number them all from 0, or all from 1", machines);
      }
      if (total > MAX_TOTAL_DURATION) {
        throw line.error("the durations add up to more than the limit of %s", MAX_TOTAL_DURATION);
      }
    }
  }
}
