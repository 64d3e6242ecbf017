package dev.csp.solver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.csp.model.Model;
import dev.csp.plugin.Plugin;
import dev.csp.plugin.Request;
import dev.csp.plugin.Specialist;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InstalledPluginsTest {
  @TempDir private Path folder;

  /** Its answer is the number of models that this instance has been shown. */
  public static final class Guest implements Plugin, Specialist {
    private long models;

    public Guest() {}

    @Override
    public String name() {
      return "guest";
    }

    @Override
    public Optional<Specialist> recognise(Model model) {
      models++;
      return Optional.of(this);
    }

    @Override
    public Optional<Tally> count(Request request) {
      return Optional.of(new Tally(models, true, Map.of()));
    }
  }

  /** An application in a container, with its own copy of the plug-in. */
  private static final class Application extends URLClassLoader {
    Application(Path folder) throws IOException {
      super(new URL[] {folder.toUri().toURL()}, Guest.class.getClassLoader());
      Path services = Files.createDirectories(folder.resolve("META-INF/services"));
      Files.writeString(services.resolve(Plugin.class.getName()), Guest.class.getName());
      try (InputStream in = Guest.class.getResourceAsStream("InstalledPluginsTest$Guest.class")) {
        byte[] code = in.readAllBytes();
        defineClass(Guest.class.getName(), code, 0, code.length);
      }
    }
  }

  private static long countIn(ClassLoader context) {
    Thread thread = Thread.currentThread();
    ClassLoader before = thread.getContextClassLoader();
    thread.setContextClassLoader(context);
    try {
      return Solver.standard().count(Models.queens(6)).value();
    } finally {
      thread.setContextClassLoader(before);
    }
  }

  @Test
  void eachCallerHasThePluginsOfItsOwnLoader() throws IOException {
    try (Application first = new Application(folder);
        Application second = new Application(folder)) {
      assertThat(countIn(null)).isEqualTo(4);
      assertThat(countIn(first)).isEqualTo(1);
      assertThat(countIn(first)).isEqualTo(2);
      assertThat(countIn(second)).isEqualTo(1);
      assertThat(countIn(ClassLoader.getPlatformClassLoader())).isEqualTo(4);
    }
  }

  @Test
  @Tag("slow")
  void aPluginLivesAsLongAsItsLoaderAndNoLonger() throws Exception {
    WeakReference<ClassLoader> loader = useAndDrop();
    for (int tries = 0; tries < 20 && !loader.refersTo(null); tries++) {
      System.gc();
      Thread.sleep(10);
    }
    assertThat(loader.get()).isNull();
  }

  private WeakReference<ClassLoader> useAndDrop() throws IOException {
    try (Application application = new Application(folder)) {
      assertThat(countIn(application)).isEqualTo(1);
      System.gc();
      assertThat(countIn(application)).isEqualTo(2);
      return new WeakReference<>(application);
    }
  }
}
