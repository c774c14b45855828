package descent.tutor;

import descent.course.Course;
import descent.course.Exercise;
import descent.course.SourceTree;
import descent.io.BadInput;
import descent.judging.CoverageMeter;
import descent.runner.compile.CompileError;
import descent.runner.compile.TreeCompiler;
import descent.runner.compile.TreeLoader;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.reflect.MethodUtils;

/** A student's own program, run in this process with the exercises that it names. */
public final class Scratch {
  private Scratch() {}

  public static void run(Path file, SourceTree tree, List<String> arguments) throws IOException {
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
    try {
      main.setAccessible(true);
      main.invoke(null, (Object) arguments.toArray(String[]::new));
    } catch (ReflectiveOperationException | ExceptionInInitializerError e) {
      Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
      throw new RunFailed(
          Arrays.stream(cause.getStackTrace())
              .filter(frame -> classes.containsKey(frame.getClassName()))
              .map(frame -> "\n  at " + frame.getFileName() + ":" + frame.getLineNumber())
              .distinct()
              .limit(8)
              .collect(Collectors.joining("", cause.toString(), "")));
    }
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
