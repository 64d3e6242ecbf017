package dev.csp.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class CompatibilityTest {
  private static final Pattern CHECKED = Pattern.compile("<include>(dev\\.csp\\.[\\w.]+)<");

  /** japicmp does not read module descriptors, so the build lists their packages again. */
  @Test
  void japicmpChecksExactlyWhatIsExported() throws IOException {
    // Spark does not run on the module path, so its library has no descriptor.
    List<String> exported = new ArrayList<>(List.of("dev.csp.spark"));
    Library.all().forEach(library -> exported.addAll(library.exports()));

    String pom = Files.readString(Library.ROOT.resolve("pom.xml"));
    assertThat(CHECKED.matcher(pom).results().map(it -> it.group(1)))
        .containsExactlyInAnyOrderElementsOf(exported);
  }
}
