package descent.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import descent.authoring.OwnCourse;
import descent.course.Course;
import descent.io.BadInput;
import descent.io.Launcher;
import descent.io.Text;
import descent.io.ToolFailure;
import descent.runner.Stacks;
import descent.tutor.Console;
import descent.tutor.RunFailed;
import descent.worker.Spares;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.ListIterator;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.commons.lang3.exception.ExceptionUtils;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/** The {@code kata} command. */
@Command(
    name = "kata",
    description = "Learn gradient-based optimization by writing it.",
    footer =
        "%nExit status: 0 passed or done, 1 something did not pass, 2 bad usage or input, 3 the tool itself failed.")
public final class Kata {
  static final int FAILED = 1;
  static final int BAD_INPUT = 2;
  static final int TOOL_FAILED = 3;

  private static final String COURSE = "--course";

  static final PrintWriter OUT =
      new PrintWriter(
          new OutputStreamWriter(new FileOutputStream(FileDescriptor.out), UTF_8), true);
  static final PrintWriter ERR = new PrintWriter(new OutputStreamWriter(System.err, UTF_8), true);

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  @Option(
      names = COURSE,
      paramLabel = "DIR",
      scope = ScopeType.INHERIT,
      description = "Add your own exercises, from DIR/<chapter>/<id>/.")
  List<Path> courses = new ArrayList<>();

  private Kata() {}

  public static void main(String[] args) {
    System.exit(run(true, args));
  }

  /** Runs one command, and returns its exit status. {@code cold} says that it is the only one. */
  static int run(boolean cold, String... args) {
    try {
      if (cold && (args.length == 0 || args[0].equals("check") || args[0].equals("watch"))) {
        Spares.bootEarly(args.length == 0 || args[0].equals("watch"));
        // The index is parsed while the arguments are.
        Stacks.startDaemon(Course::exercises);
      } else if (!cold) {
        Course.forgetAdded();
        Launcher.forgetFlags();
      }
      Console.prepare();
      requireUsableJava(args);
      return dispatch(args);
    } catch (RuntimeException | Error e) {
      return report(e);
    } finally {
      OUT.flush();
    }
  }

  private static void requireUsableJava(String[] args) {
    if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
      throw new BadInput("This Java has no compiler. Install a JDK, version 17 or newer.");
    }
    // Java has already put U+FFFD for each letter that the locale cannot hold.
    String paths = System.getProperty("user.dir") + String.join(" ", args);
    if (paths.indexOf('\uFFFD') >= 0) {
      throw new BadInput(
          "A path has letters that this locale (%s) cannot read. Set LC_ALL=C.UTF-8, and try again."
              .formatted(System.getProperty("native.encoding")));
    }
  }

  private static int dispatch(String... args) {
    Map<String, Supplier<Object>> commands = new LinkedHashMap<>();
    commands.put("watch", WatchCommand::new);
    commands.put("list", ListCommand::new);
    commands.put("check", CheckCommand::new);
    commands.put("play", PlayCommand::new);
    commands.put("run", RunCommand::new);
    commands.put("hint", HintCommand::new);
    commands.put("quiz", QuizCommand::new);
    commands.put("solution", SolutionCommand::new);
    commands.put("reset", ResetCommand::new);
    commands.put("init", InitCommand::new);
    commands.put("grid", GridCommand::new);
    commands.put("race", RaceCommand::new);
    commands.put("rule", RuleCommand::new);
    commands.put("trace", TraceCommand::withSettingFlags);
    commands.put("identify", IdentifyCommand::new);
    commands.put("handout", HandoutCommand::new);
    commands.put("grade", GradeCommand::new);
    commands.put("gradescope", GradescopeCommand::new);
    commands.put("new", NewCommand::new);

    List<String> words = new ArrayList<>(List.of(args));
    List<String> courses = takeCourses(words);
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
          "There is no command '%s'. Did you mean '%s'? %s --help shows them all."
              .formatted(
                  words.get(0), Text.nearest(words.get(0), commands.keySet()), Launcher.kata()));
    }
    if (!words.get(0).equals("new")) {
      for (String folder : courses) {
        OwnCourse.add(Path.of(folder));
        Launcher.alwaysPass(COURSE, folder);
      }
    } else {
      courses.forEach(folder -> words.add(1, COURSE + "=" + folder));
    }
    System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
    CommandLine line = new CommandLine(new Kata());
    commands.forEach((name, command) -> line.addSubcommand(name, command.get()));
    return line.setOut(OUT)
        .setErr(ERR)
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setParameterExceptionHandler((e, given) -> refuse(usage(e)))
        .setExecutionExceptionHandler((e, command, parsed) -> report(e))
        .execute(words.toArray(String[]::new));
  }

  /**
   * The course decides which flags there are, so it is read before them, wherever it stands before
   * --.
   */
  private static List<String> takeCourses(List<String> words) {
    List<String> folders = new ArrayList<>();
    for (ListIterator<String> each = words.listIterator(); each.hasNext(); ) {
      String word = each.next();
      if (word.equals("--")) {
        break;
      } else if (word.startsWith(COURSE + "=")) {
        each.remove();
        folders.add(word.substring(COURSE.length() + 1));
      } else if (word.equals(COURSE) && each.hasNext()) {
        each.remove();
        folders.add(each.next());
        each.remove();
      }
    }
    return folders;
  }

  private static String usage(ParameterException e) {
    String command = e.getCommandLine().getCommandSpec().qualifiedName();
    return "%s. See %s --help"
        .formatted(
            e.getMessage().replaceFirst("^Error: ", ""), command.replace("kata", Launcher.kata()));
  }

  /** Says in one line what went wrong, and returns the exit status. */
  private static int report(Throwable thrown) {
    // Libraries wrap what they meet, so the cause that we can explain may lie deep.
    for (Throwable cause : ExceptionUtils.getThrowableList(thrown)) {
      if (cause instanceof BadInput) {
        return refuse(cause.getMessage());
      } else if (cause instanceof RunFailed || cause instanceof ToolFailure) {
        ERR.println(Text.printable(cause.getMessage()));
        return cause instanceof RunFailed ? FAILED : TOOL_FAILED;
      } else if (cause instanceof NoSuchFileException absent) {
        return refuse("There is no " + absent.getFile() + ". Check the path.");
      } else if (cause instanceof IOException || cause instanceof InvalidPathException) {
        return refuse(
            "Cannot use "
                + cause.getMessage()
                + ". Check the path, its permissions and the free space.");
      }
    }
    String where =
        Arrays.stream(thrown.getStackTrace()).findFirst().map(f -> ", in " + f).orElse("");
    ERR.println(
        thrown instanceof OutOfMemoryError
            ? "Descent ran out of memory. Ask for less, or set JDK_JAVA_OPTIONS=-Xmx4g."
            : "Descent itself failed (" + thrown + where + "). Please report this.");
    return TOOL_FAILED;
  }

  private static int refuse(String message) {
    ERR.println(Text.printable(message));
    return BAD_INPUT;
  }
}
