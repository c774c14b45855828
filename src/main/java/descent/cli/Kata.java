package descent.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import descent.course.BadInput;
import descent.course.Course;
import descent.runner.Checker;
import descent.tutor.Style;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/** The {@code kata} command. */
@Command(
    name = "kata",
    description = "Learn gradient-based optimization by writing it.",
    footer = "%nExit status: 0 passed or done, 1 something did not pass, 2 bad usage or input.")
public final class Kata {
  static final int FAILED = 1;
  static final int BAD_INPUT = 2;

  static final PrintWriter OUT = new PrintWriter(new OutputStreamWriter(System.out, UTF_8), true);
  static final PrintWriter ERR = new PrintWriter(new OutputStreamWriter(System.err, UTF_8), true);

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  private Kata() {}

  public static void main(String[] args) {
    if (args.length == 0 || args[0].equals("check") || args[0].equals("watch")) {
      Checker.bootEarly();
    }
    System.exit(run(args));
  }

  static int run(String... args) {
    Map<String, Supplier<Object>> commands = new LinkedHashMap<>();
    commands.put("watch", WatchCommand::new);
    commands.put("list", ListCommand::new);
    commands.put("check", CheckCommand::new);
    commands.put("hint", HintCommand::new);
    commands.put("solution", SolutionCommand::new);
    commands.put("reset", ResetCommand::new);
    commands.put("init", InitCommand::new);
    commands.put("grid", GridCommand::new);
    commands.put("rule", RuleCommand::new);
    commands.put("trace", TraceCommand::new);
    commands.put("handout", HandoutCommand::new);
    commands.put("grade", GradeCommand::new);
    commands.put("gradescope", GradescopeCommand::new);

    List<String> words = new ArrayList<>(List.of(args));
    if (words.isEmpty() || words.get(0).matches("--(?!help).*")) {
      words.add(0, "watch");
    }
    // Describing a command to picocli takes a while, so describe only the one asked for.
    if (commands.containsKey(words.get(0))) {
      commands.keySet().retainAll(Set.of(words.get(0)));
    } else if (words.get(0).equals("help")) {
      words.set(0, "--help");
    } else if (!words.get(0).startsWith("-")) {
      return refuse(
          "There is no command '%s'. Did you mean '%s'? ./kata --help shows them all."
              .formatted(words.get(0), Course.nearest(words.get(0), commands.keySet())));
    }
    System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
    CommandLine line = new CommandLine(new Kata());
    commands.forEach((name, command) -> line.addSubcommand(name, command.get()));
    return line.setOut(OUT)
        .setErr(ERR)
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setParameterExceptionHandler((e, given) -> refuse(usage(e)))
        .setExecutionExceptionHandler((e, command, parsed) -> refuse(explain(e)))
        .execute(words.toArray(String[]::new));
  }

  private static String usage(ParameterException e) {
    String command = e.getCommandLine().getCommandSpec().qualifiedName();
    return e.getMessage().replaceFirst("^Error: ", "") + ". See ./" + command + " --help";
  }

  private static String explain(Exception thrown) throws Exception {
    Exception e = thrown instanceof UncheckedIOException wrapped ? wrapped.getCause() : thrown;
    if (e instanceof BadInput) {
      return e.getMessage();
    }
    if (e instanceof FileAlreadyExistsException inTheWay) {
      return inTheWay.getFile() + " is a file, where a folder is needed. Choose another place.";
    }
    if (e instanceof NoSuchFileException absent) {
      return "There is no " + absent.getFile() + ". Check the path.";
    }
    if (e instanceof IOException || e instanceof InvalidPathException) {
      return "Cannot use "
          + e.getMessage()
          + ". Check the path, its permissions and the free space.";
    }
    throw e;
  }

  private static int refuse(String message) {
    ERR.println(Style.harmless(message));
    return BAD_INPUT;
  }
}
