package dev.csp.manual;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds all that is exported to every group of doclint, but demands no tag that says nothing. */
class JavadocTest {
  private static final List<String> OPTIONS =
      List.of("-proc:none", "-Xdoclint:all/protected", "-Xmaxwarns", "100000");

  @Test
  void exportedPackagesPassDoclint() throws IOException {
    List<Path> files = new ArrayList<>();
    for (Library library : Library.all()) {
      files.addAll(library.exportedFiles());
    }
    assertThat(files).isNotEmpty();
    assertThat(String.join("\n", complaintsAbout(files))).isEmpty();
  }

  @Test
  void aMissingCommentAndABrokenLinkAreNoticed(@TempDir Path folder) throws IOException {
    String source =
        """
        /** Unlike {@link Nothing}. */
        public interface Sample {
          /** Needs no tags. */
          int described(int value) throws Exception;
          void bare();
        }
        """;
    assertThat(complaintsAbout(List.of(Files.writeString(folder.resolve("Sample.java"), source))))
        .satisfiesExactly(
            link -> assertThat(link).contains("Sample.java:1", "reference not found"),
            comment -> assertThat(comment).contains("Sample.java:5", "no comment"));
  }

  private static List<String> complaintsAbout(List<Path> files) throws IOException {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    DiagnosticCollector<JavaFileObject> complaints = new DiagnosticCollector<>();
    try (StandardJavaFileManager manager = compiler.getStandardFileManager(null, null, UTF_8)) {
      Iterable<? extends JavaFileObject> sources = manager.getJavaFileObjectsFromPaths(files);
      ((JavacTask) compiler.getTask(null, manager, complaints, OPTIONS, null, sources)).analyze();
    }
    return complaints.getDiagnostics().stream()
        .filter(it -> !it.getMessage(Locale.ROOT).matches("no @(param|return|throws)\\b.*"))
        .map(Object::toString)
        .toList();
  }
}
