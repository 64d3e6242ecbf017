package dev.csp.examples;

import com.google.common.collect.Lists;
import dev.csp.examples.JobShop.Step;
import dev.csp.problem.Problem;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reads a {@link JobShop} as OR-Library has it: the sizes, then each job's machines and times. */
final class JobShopFile {
  private static final int MAX_JOBS = 1000;
  private static final int MAX_MACHINES = 100;
  private static final int MAX_TOTAL_DURATION = 1_000_000_000;

  private JobShopFile() {}

  static Problem read(Reader text, String source) throws IOException {
    Lines lines = Lines.read(text, source);
    lines.skipProse();
    Line header = lines.next();
    String expected = "expected two numbers first: how many jobs, and how many machines";
    if (header == null || header.words().size() != 2) {
      throw header == null ? lines.error(expected) : header.error(expected);
    }
    int count = header.number(header.words().get(0), "the number of jobs", 1, MAX_JOBS);
    int machines = header.number(header.words().get(1), "the number of machines", 1, MAX_MACHINES);
    lines.skipProse();
    List<List<Step>> jobs = new ArrayList<>();
    Set<Integer> used = new HashSet<>();
    while (jobs.size() < count) {
      Line line = lines.next();
      if (line == null) {
        throw header.error("this promises %s jobs, but %s follow", count, jobs.size());
      }
      List<Step> job = job(line, machines);
      job.forEach(step -> used.add(step.machine()));
      if (used.contains(0) && used.contains(machines)) {
        throw line.error(
            "machines 0 and %s are both used; number them all from 0, or all from 1", machines);
      }
      jobs.add(job);
    }
    lines.skipProse();
    Line extra = lines.next();
    if (extra != null) {
      throw extra.error("there is more after the %s jobs; give one instance to a file", count);
    }
    if (jobs.stream().flatMap(List::stream).mapToLong(Step::duration).sum() > MAX_TOTAL_DURATION) {
      throw lines.error("the durations add up to more than the limit of %s", MAX_TOTAL_DURATION);
    }
    return JobShop.problem(jobs);
  }

  private static List<Step> job(Line line, int machines) {
    List<String> words = line.words();
    if (words.size() != 2 * machines) {
      throw line.error(
          "expected %s pairs of a machine and a duration, but found %s values",
          machines, words.size());
    }
    // Machines may be numbered from 0 or from 1.
    List<Step> steps =
        Lists.partition(words, 2).stream()
            .map(
                pair ->
                    new Step(
                        line.number(pair.get(0), "a machine", 0, machines),
                        line.number(pair.get(1), "a duration", 0, MAX_TOTAL_DURATION)))
            .toList();
    if (steps.stream().map(Step::machine).distinct().count() < machines) {
      throw line.error("this job visits a machine twice; each pair is a machine, then a duration");
    }
    return steps;
  }
}
