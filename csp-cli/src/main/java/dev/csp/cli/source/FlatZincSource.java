package dev.csp.cli.source;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.csp.cli.file.InputFiles;
import dev.csp.cli.output.Terminal;
import dev.csp.cli.output.UsageException;
import dev.csp.flatzinc.FlatZinc;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeoutException;
import picocli.CommandLine.Parameters;

/** The argument that names a FlatZinc file. */
public final class FlatZincSource implements ProblemSource {
  @Parameters(
      paramLabel = "FILE",
      description = "A FlatZinc file, a folder of them, or - for standard input.")
  private String file = "";

  @Override
  public List<NamedProblem> instances(Terminal terminal) {
    return NamedProblem.in(
        file,
        name -> name.endsWith(".fzn"),
        each -> {
          FlatZinc problem = read(each, terminal);
          problem.truncation().ifPresent(terminal::complain);
          return () -> problem;
        });
  }

  /** Reads a file, and prints its warnings. */
  public static FlatZinc read(String file, Terminal terminal) {
    return warned(parse(file, terminal), terminal);
  }

  /** As {@link #read}, on another thread so as to give up in time even if the input stalls. */
  public static Optional<FlatZinc> readWithin(Duration limit, String file, Terminal terminal) {
    FutureTask<FlatZinc> reading = new FutureTask<>(() -> parse(file, terminal));
    Thread reader = new Thread(reading, "csp-reader");
    reader.setDaemon(true);
    reader.start();
    try {
      FlatZinc problem = requireNonNull(Uninterruptibles.getUninterruptibly(reading, limit));
      return Optional.of(warned(problem, terminal));
    } catch (TimeoutException e) {
      reading.cancel(/* mayInterruptIfRunning= */ true);
      return Optional.empty();
    } catch (ExecutionException e) {
      Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
      throw new IllegalStateException(e);
    }
  }

  private static FlatZinc parse(String file, Terminal terminal) {
    return UsageException.onRefusal(() -> InputFiles.parse(file, terminal, FlatZinc::read));
  }

  private static FlatZinc warned(FlatZinc problem, Terminal terminal) {
    problem.warnings().forEach(terminal::complain);
    return problem;
  }
}
