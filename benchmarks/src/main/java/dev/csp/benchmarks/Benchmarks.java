package dev.csp.benchmarks;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Runs the races named after the data folder, or all of them, and prints Markdown tables. */
public final class Benchmarks {
  private Benchmarks() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    List<Race> races = Races.all(Path.of(args.length == 0 ? "" : args[0]));
    List<String> wanted = List.of(args).subList(Math.min(1, args.length), args.length);
    if (args.length == 0
        || !Files.isDirectory(Path.of(args[0]))
        || !races.stream().map(Race::name).toList().containsAll(wanted)) {
      System.err.println("Usage: benchmarks/run DATA_FOLDER [RACE...]");
      System.err.println("Races: " + races.stream().map(Race::name).collect(joining(", ")));
      System.exit(2);
    }
    System.out.printf(
        "Java %s on %s %s, %d cores%n",
        Runtime.version(),
        System.getProperty("os.name"),
        System.getProperty("os.arch"),
        Runtime.getRuntime().availableProcessors());
    boolean agreed = true;
    for (Race race : races) {
      if (wanted.isEmpty() || wanted.contains(race.name())) {
        agreed &= race.run(System.out);
      }
    }
    System.exit(agreed ? 0 : 1);
  }
}
