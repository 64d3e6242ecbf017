package dev.csp.manual;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A module's source folder, and the packages that it exports to everyone. */
record Library(Path sources, List<String> exports) {
  static final Path ROOT =
      Path.of(System.getProperty("basedir", "docs")).toAbsolutePath().getParent();

  private static final Pattern EXPORT = Pattern.compile("exports ([\\w.]+);");

  static List<Library> all() throws IOException {
    List<Library> libraries = new ArrayList<>();
    for (Path parent : List.of(ROOT, ROOT.resolve("addons"))) {
      for (Path module : children(parent)) {
        Path descriptor = module.resolve("src/main/java/module-info.java");
        if (Files.exists(descriptor)) {
          List<String> exports =
              EXPORT
                  .matcher(Files.readString(descriptor))
                  .results()
                  .map(it -> it.group(1))
                  .toList();
          libraries.add(new Library(descriptor.getParent(), exports));
        }
      }
    }
    return libraries;
  }

  List<Path> exportedFiles() throws IOException {
    List<Path> files = new ArrayList<>();
    for (String name : exports) {
      files.addAll(children(sources.resolve(name.replace('.', '/'))));
    }
    files.removeIf(Files::isDirectory);
    return files;
  }

  private static List<Path> children(Path folder) throws IOException {
    try (Stream<Path> children = Files.list(folder)) {
      return children.sorted().toList();
    }
  }
}
