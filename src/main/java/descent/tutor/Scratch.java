package descent.tutor;

import descent.course.Course;
import descent.course.Exercise;
import descent.course.SourceTree;
import descent.io.BadInput;
import descent.io.Text;
import descent.judging.CoverageMeter;
import descent.runner.compile.CompileError;
import descent.runner.compile.TreeCompiler;
import descent.runner.compile.TreeLoader;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.commons.lang3.reflect.MethodUtils;

/** A student's own program, run in this process with the exercises that it names. */
public final class Scratch {
  private Scratch() {}

  /** As {@code java} does, it waits for every thread but daemons. Says whether main returned. */
  public static boolean run(Path file, SourceTree tree, List<String> arguments, PrintWriter err)
      throws IOException, InterruptedException {
    if (!file.toString().endsWith(".java") || Files.isDirectory(file)) {
      throw new BadInput(file + " is not a .java file. Give one that has a main method.");
    }
    String source;
    try (InputStream in = Files.newInputStream(file)) {
      source = SourceTree.decode(in);
    }
    if (SourceTree.isTooLong(source)) {
      throw new BadInput(file + " is over the limit of 1 MB. Is it the right file?");
    }
    String name = file.getFileName().toString();
    Map<String, byte[]> classes = compile(name, source, tree);
    Method main = mainIn(classes, name);
    AtomicBoolean returned = new AtomicBoolean();
    // A thread of its own, as the program's other threads may wait for this one to end.
    Thread first = new Thread(() -> returned.set(call(main, arguments)), "main");
    first.setContextClassLoader(main.getDeclaringClass().getClassLoader());
    Thread.setDefaultUncaughtExceptionHandler(
        (thread, thrown) -> {
          String lead = thread.equals(first) ? "" : "In thread \"" + thread.getName() + "\": ";
          err.println(Text.printable(lead + describe(thrown, classes.keySet())));
        });
    Collection<Thread> tools = Thread.getAllStackTraces().keySet();
    first.start();
    for (Collection<Thread> left = List.of(first); !left.isEmpty(); ) {
      left.iterator().next().join();
      left =
          Thread.getAllStackTraces().keySet().stream()
              .filter(t -> !t.isDaemon() && !tools.contains(t))
              .toList();
    }
    return returned.get();
  }

  private static boolean call(Method main, List<String> arguments) {
    try {
      main.setAccessible(true);
      main.invoke(null, (Object) arguments.toArray(String[]::new));
      return true;
    } catch (ReflectiveOperationException | ExceptionInInitializerError e) {
      Thread thread = Thread.currentThread();
      thread
          .getUncaughtExceptionHandler()
          .uncaughtException(thread, Objects.requireNonNullElse(e.getCause(), e));
      return false;
    }
  }

  /** Tells of an exception and its causes by the student's own lines. */
  private static String describe(Throwable thrown, Set<String> classes) {
    return ExceptionUtils.getThrowableList(thrown).stream()
        .map(
            cause ->
                Arrays.stream(cause.getStackTrace())
                    .filter(frame -> classes.contains(frame.getClassName()))
                    .map(frame -> "\n  at " + frame.getFileName() + ":" + frame.getLineNumber())
                    .distinct()
                    .limit(8)
                    .collect(Collectors.joining("", cause.toString(), "")))
        .collect(Collectors.joining("\nCaused by: "));
  }

  /** An exercise that the program does not name is left out, so it may be broken. */
  private static Map<String, byte[]> compile(String name, String source, SourceTree tree) {
    Map<String, String> sources = new TreeMap<>();
    Set<String> imports = new TreeSet<>(Set.of("import descent.core.*;"));
    String code = Exercise.withoutComments(source.replaceAll("\"[^\"\n]*\"", ""));
    for (Exercise exercise : Course.exercises()) {
      if (Pattern.compile("\\b" + exercise.className() + "\\b").matcher(code).find()
          && tree.read(exercise).isPresent()) {
        sources.putAll(tree.readWithParts(exercise));
        imports.add("import " + exercise.packageName() + ".*;");
      }
    }
    sources.values().removeIf(source::equals);
    // A chapter of which nothing is used is not there to import.
    String program = source.replaceAll("import descent\\.(?!core|subjects)\\w+\\.\\*;", "");
    // The imports take no line of their own, so that errors keep their line numbers.
    Matcher header = Pattern.compile("(?m)^\\s*package [\\w.]+;").matcher(program);
    sources.put(
        name,
        new StringBuilder(program)
            .insert(header.find() ? header.end() : 0, String.join("", imports))
            .toString());
    try {
      return new TreeCompiler().compile(sources);
    } catch (CompileError e) {
      throw new RunFailed(e.getMessage());
    }
  }

  private static Method mainIn(Map<String, byte[]> classes, String file) {
    ClassLoader loader = new TreeLoader(classes);
    for (String name : classes.keySet()) {
      if (CoverageMeter.isFrom(file, classes.get(name))) {
        try {
          Method main =
              MethodUtils.getMatchingMethod(loader.loadClass(name), "main", String[].class);
          if (main != null && Modifier.isStatic(main.getModifiers())) {
            return main;
          }
        } catch (ClassNotFoundException e) {
          throw new IllegalStateException(e);
        }
      }
    }
    throw new BadInput(
        file + " has no main. Add to its class: public static void main(String[] args) { }");
  }
}
