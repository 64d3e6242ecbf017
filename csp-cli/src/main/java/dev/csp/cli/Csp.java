package dev.csp.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.csp.problems.InputException;
import java.io.PrintWriter;
import java.util.List;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** Chooses the command, and turns whatever goes wrong into one message and an exit code. */
final class Csp {
  private record Entry(List<String> names, Supplier<SearchCommand> factory) {}

  private static final List<Entry> COMMANDS =
      List.of(
          new Entry(List.of("queens"), QueensCommand::new),
          new Entry(List.of("sudoku"), SudokuCommand::new),
          new Entry(List.of("colour", "color"), ColourCommand::new),
          new Entry(List.of("example"), ExampleCommand::new));

  private Csp() {}

  /** Runs the command that {@code args} name, and returns its exit code. */
  static int run(Terminal terminal, String... args) {
    try (Output out = terminal.out()) {
      ParseResult parsed = parser(args).setOut(new PrintWriter(out, true, UTF_8)).parseArgs(args);
      if (CommandLine.printHelpIfRequested(parsed)) {
        return ExitCode.ANSWERED;
      }
      if (!parsed.hasSubcommand()) {
        throw new UsageException("Name a command: " + commandNames() + ". See csp --help");
      }
      return ((SearchCommand) parsed.subcommand().commandSpec().userObject()).run(terminal);
    } catch (ParameterException e) {
      String command = e.getCommandLine().getCommandSpec().qualifiedName();
      terminal.complain(e.getMessage() + ". See " + command + " --help");
      return ExitCode.BAD_INPUT;
    } catch (UsageException | InputException e) {
      terminal.complain(String.valueOf(e.getMessage()));
      return ExitCode.BAD_INPUT;
    } catch (Output.Failure e) {
      if (e.isClosedPipe()) {
        return ExitCode.ANSWERED;
      }
      terminal.complain("Cannot write the results: " + e.getMessage());
      return ExitCode.FAULT;
    } catch (OutOfMemoryError e) {
      long megabytes = Runtime.getRuntime().maxMemory() >> 20;
      terminal.complain(
          "Out of memory with a heap of "
              + megabytes
              + " MB. Allow more with JAVA_OPTS=-Xmx<size>");
      return ExitCode.FAULT;
    } catch (RuntimeException | Error e) {
      terminal.complain("A fault in the program:");
      e.printStackTrace(terminal.err());
      return ExitCode.FAULT;
    }
  }

  private static CommandLine parser(String[] args) {
    String version = Csp.class.getPackage().getImplementationVersion();
    CommandSpec root = CommandSpec.create().name("csp");
    root.usageMessage().description("Solves constraint-satisfaction problems.");
    root.version("csp " + requireNonNullElse(version, "(unpackaged)"));
    CommandLine parser = new CommandLine(root);
    if (args.length == 0 || args[0].startsWith("-")) {
      root.mixinStandardHelpOptions(true);
      COMMANDS.forEach(command -> add(parser, command));
    } else {
      // Reading a command's annotations is slow, so the others are left alone.
      add(parser, named(args[0]));
    }
    return parser.setExpandAtFiles(false);
  }

  private static Entry named(String name) {
    for (Entry command : COMMANDS) {
      if (command.names().contains(name)) {
        return command;
      }
    }
    throw new UsageException("There is no command '" + name + "'; choose from " + commandNames());
  }

  private static void add(CommandLine parser, Entry command) {
    List<String> names = command.names();
    String[] aliases = names.subList(1, names.size()).toArray(new String[0]);
    parser.addSubcommand(names.get(0), command.factory().get(), aliases);
  }

  private static String commandNames() {
    return String.join(", ", COMMANDS.stream().map(command -> command.names().get(0)).toList());
  }
}
