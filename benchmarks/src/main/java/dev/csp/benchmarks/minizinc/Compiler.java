package dev.csp.benchmarks.minizinc;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.csp.benchmarks.match.Processes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Flattens models for one solver, and keeps the files for as long as their sources stay the same.
 */
final class Compiler {
  private static final Pattern SOLVE_ITEM =
      Pattern.compile("(?m)^solve .*\\b(satisfy|minimize|maximize)\\b");
  private static final Pattern GLOBAL = Pattern.compile("(?m)^predicate (fzn_\\w+)");

  /** A flattened model, and the file that turns its solutions back into the model's terms. */
  record Flat(Path fzn, Path ozn) {}

  private final Path configuration;
  private final Path library;
  private final Path cache;

  private Compiler(Path configuration, Path cache) throws IOException {
    this.configuration = configuration;
    this.library = configuration.resolveSibling("lib");
    this.cache = Files.createDirectories(cache);
  }

  static Compiler forUs(Path cache) throws IOException {
    return new Compiler(
        Processes.ROOT.resolve("addons/csp-flatzinc/target/minizinc/csp.msc"),
        cache.resolve("csp"));
  }

  /** Joins Gecode's own built-ins to a file for each global that it has a filter for. */
  static Compiler forGecode(Path cache) throws IOException, InterruptedException {
    Path library = Files.createDirectories(cache.resolve("gecode-solver/lib"));
    String natives =
        Files.readString(Processes.ROOT.resolve("benchmarks/src/main/minizinc/gecode/natives.mzn"));
    Files.writeString(library.resolve("natives.mzn"), natives);
    for (Matcher global = GLOBAL.matcher(natives); global.find(); ) {
      Files.writeString(library.resolve(global.group(1) + ".mzn"), "include \"natives.mzn\";\n");
    }
    String folders = Processes.outputOf(List.of("minizinc", "--config-dirs"));
    String installed = new ObjectMapper().readTree(folders).required("mznStdlibDir").asText();
    for (String file : List.of("redefinitions.mzn", "redefinitions-2.0.mzn", "gecode.mzn")) {
      Files.copy(
          Path.of(installed, "gecode", file),
          library.resolve(file),
          StandardCopyOption.REPLACE_EXISTING);
    }
    Path configuration =
        Files.writeString(
            library.resolveSibling("gecode.msc"),
            """
            {"id": "dev.csp.peer", "name": "Gecode", "version": "6", "mznlib": "lib", "executable": "fzn-gecode"}
            """);
    return new Compiler(configuration, cache.resolve("gecode"));
  }

  Flat flatten(Entry entry) throws IOException, InterruptedException {
    String stem = entry.name() + "-" + digest(entry);
    Flat flat = new Flat(cache.resolve(stem + ".fzn"), cache.resolve(stem + ".ozn"));
    if (!Files.exists(flat.fzn())) {
      compile(entry.files(), flat);
    }
    return flat;
  }

  /** Returns a copy with no search annotations, which a solver cannot then follow. */
  Flat withoutAnnotations(Flat flat) throws IOException {
    String free = SOLVE_ITEM.matcher(Files.readString(flat.fzn())).replaceAll("solve $1");
    return new Flat(Files.writeString(cache.resolve("free.fzn"), free), flat.ozn());
  }

  /** Flattens the model again with {@code solution} as more data. */
  Flat flattenWith(Entry entry, String solution) throws IOException, InterruptedException {
    List<Path> files = new ArrayList<>(entry.files());
    files.add(Files.writeString(cache.resolve("solution.dzn"), solution));
    Flat flat = new Flat(cache.resolve("solution.fzn"), cache.resolve("solution.ozn"));
    compile(files, flat);
    return flat;
  }

  private void compile(List<Path> files, Flat flat) throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(
            List.of(
                "minizinc",
                "--compile",
                "--solver",
                configuration.toString(),
                "--allow-multiple-assignments",
                "--output-mode",
                "dzn",
                "--output-objective",
                "--output-fzn-to-stdout",
                "--ozn",
                flat.ozn().toString()));
    files.forEach(file -> command.add(file.toString()));
    Path partial =
        Files.writeString(
            cache.resolve("partial"), Processes.quietOutputOf(command).replace(" NATIVE_", " "));
    Files.move(partial, flat.fzn(), StandardCopyOption.REPLACE_EXISTING);
  }

  private String digest(Entry entry) throws IOException {
    Hasher hasher = Hashing.sha256().newHasher();
    try (Stream<Path> libraryFiles = Files.list(library)) {
      for (Path file : Stream.concat(entry.files().stream(), libraryFiles.sorted()).toList()) {
        hasher.putBytes(Files.readAllBytes(file));
      }
    }
    return hasher.hash().toString().substring(0, 12);
  }
}
