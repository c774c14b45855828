package descent.authoring;

import descent.course.Bundle;
import descent.course.Course;
import descent.course.Exercise;
import descent.course.OptimizerFacts;
import descent.course.SourceTree;
import descent.course.Workspace;
import descent.diagnosis.readings.Readings;
import descent.io.BadInput;
import descent.io.Launcher;
import descent.io.Storage;
import descent.rules.Rule;
import descent.runner.CheckList;
import descent.runner.compile.CompileError;
import descent.runner.compile.ParsedFile;
import descent.runner.compile.TreeCompiler;
import descent.runner.compile.TreeLoader;
import descent.worker.Checker;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Adds an instructor's own exercises to the course, as {@code --course} asks. */
public final class OwnCourse {
  /** An exercise, with what its students never get. */
  public record Added(Exercise exercise, String solution, Path folder) {}

  private final TreeCompiler compiler = new TreeCompiler();

  private OwnCourse() {}

  public static List<Added> add(Path folder) {
    if (!Files.isDirectory(folder)) {
      throw new BadInput(
          "There is no folder '" + folder + "'. Give --course the folder of your own exercises.");
    }
    try {
      List<Descriptor> descriptors = new ArrayList<>(Descriptor.allIn(folder));
      if (descriptors.isEmpty()) {
        throw new BadInput(
            "%s holds no <chapter>/<id>/exercise.yaml. Start one with: %s new ID --course %s --chapter NAME"
                .formatted(folder, Launcher.kata(), Launcher.quoted(folder.toString())));
      }
      descriptors.sort(Comparator.comparing(Descriptor::chapter));
      return new OwnCourse().addAll(descriptors);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static boolean isTheTools(String name, String className) {
    return TreeLoader.SHARED.contains(name)
        ? TreeLoader.isTools("descent." + name + "." + className)
        : Bundle.class.getResource("/descent/" + name + "/") != null
            && !Course.isChapter("descent." + name);
  }

  /** Says why these names cannot be a new exercise's, if they cannot. */
  static Optional<String> clash(String chapter, String id, String className) {
    String name = Exercise.packageOf(chapter);
    if (isTheTools(name, className)) {
      return Optional.of("the tool has a package called " + name + ". Rename the chapter.");
    }
    for (Exercise other : Course.exercises()) {
      // A handout's jar may carry an earlier version of this very exercise.
      boolean earlier =
          other.ownChecks() != null && other.id().equals(id) && other.chapter().equals(chapter);
      boolean givesWay = earlier || other.elective();
      if (!givesWay && other.id().equals(id)) {
        return Optional.of("the course already has an exercise " + id + ". Choose another id.");
      } else if (!givesWay && other.className().equalsIgnoreCase(className)) {
        return Optional.of(
            "the class "
                + className
                + " is already that of "
                + other.id()
                + ". Choose another name.");
      } else if (other.chapter().equals(id) && !id.equals(chapter)) {
        return Optional.of(id + " is the name of a chapter. Choose another id.");
      }
    }
    return Optional.empty();
  }

  private List<Added> addAll(List<Descriptor> descriptors) throws IOException {
    Map<Descriptor, String> solutions = new LinkedHashMap<>();
    for (Descriptor descriptor : descriptors) {
      Optional<String> clash = clash(descriptor.chapter(), descriptor.id(), descriptor.className());
      if (clash.isPresent()) {
        throw descriptor.yaml().get("class").error(clash.get());
      }
      if (descriptor.yaml().find("subject").isPresent()) {
        throw descriptor
            .yaml()
            .get("subject")
            .error("only the built-in exercises can have students write tests. Take this out.");
      }
      solutions.put(descriptor, solution(descriptor));
      Course.add(descriptor.exercise(solutions.get(descriptor), false), Optional.empty());
    }
    descriptors.forEach(descriptor -> vetNeeds(descriptor, descriptor.id(), new ArrayList<>()));
    List<Added> added = new ArrayList<>();
    for (Descriptor descriptor : descriptors) {
      Exercise exercise = Course.find(descriptor.id());
      exercise = exercise.with(checks(descriptor, exercise));
      String solution = descriptor.withLesson(solutions.get(descriptor));
      Course.add(exercise, Optional.of(solution));
      if (CheckList.of(exercise).isEmpty()) {
        throw descriptor
            .yaml()
            .error(exercise.checksClass() + " has no @Test or @Property method. Add one.");
      }
      added.add(new Added(exercise, solution, descriptor.folder()));
    }
    for (Added each : added) {
      Path file = each.folder().resolve(Answer.MISTAKES);
      String basis =
          Stream.concat(Stream.of(file), Answer.sharedWith(file).stream())
              .filter(Files::exists)
              .map(Storage::read)
              .collect(Collectors.joining("", each.solution(), ""));
      Course.readWhenNeeded(each.exercise(), basis, () -> readings(each.exercise(), file));
    }
    return added;
  }

  private static String readings(Exercise exercise, Path catalogue) {
    SourceTree solutions = Workspace.locate().tree(Workspace.SOLUTIONS);
    List<Readings.Specimen> specimens = List.of();
    try {
      specimens = Answer.specimens(Answer.read(catalogue, solutions));
    } catch (BadInput e) {
      System.err.println(e.getMessage() + " Until that is mended, its mistakes are not used.");
    }
    try (Checker checker = new Checker()) {
      return checker.takeReadings(exercise, solutions, specimens);
    }
  }

  private static void vetNeeds(Descriptor descriptor, String id, List<String> way) {
    Exercise exercise =
        Course.withId(id)
            .orElseThrow(
                () ->
                    descriptor
                        .yaml()
                        .get("needs")
                        .error("there is no exercise '" + id + "' to need."));
    if (way.contains(id)) {
      throw descriptor
          .yaml()
          .get("needs")
          .error("these need each other in a circle: " + String.join(", ", way) + ".");
    }
    way.add(id);
    exercise.needs().forEach(need -> vetNeeds(descriptor, need, way));
    way.remove(id);
  }

  private String solution(Descriptor descriptor) {
    Path file = descriptor.folder().resolve(descriptor.className() + ".java");
    if (!Files.exists(file)) {
      Rule rule = plainRule(descriptor, file.getFileName() + ", the solution");
      return new RuleJava(descriptor.chapter(), descriptor.className(), rule).solution();
    }
    String solution = Storage.read(file).replace("\r\n", "\n");
    if (ParsedFile.of(solution).isEmpty()) {
      compile(descriptor, Map.of(descriptor.file(), solution), "");
    }
    return solution;
  }

  /** Returns the rule, if a missing file can be made from it. */
  private static Rule plainRule(Descriptor descriptor, String missing) {
    return descriptor
        .optimizer()
        .map(OptimizerFacts::rule)
        .filter(Rule::isPlain)
        .orElseThrow(
            () ->
                descriptor
                    .yaml()
                    .error(
                        "add "
                            + missing
                            + ", beside this file. Only a rule that acts on each parameter alone can do without."));
  }

  /** Compiles the checks against the stubs, just as the tool's own were. */
  private Exercise.OwnChecks checks(Descriptor descriptor, Exercise exercise) throws IOException {
    Map<String, String> sources = new TreeMap<>();
    try (DirectoryStream<Path> files =
        Files.newDirectoryStream(descriptor.folder(), "[!.]*.java")) {
      for (Path file : files) {
        if (!file.endsWith(exercise.fileName())) {
          String text = Storage.read(file);
          Matcher declared = Pattern.compile("(?m)^\\s*package\\s+([\\w.]+)").matcher(text);
          sources.put(
              (declared.find() ? declared.group(1).replace('.', '/') + "/" : "")
                  + file.getFileName(),
              text);
        }
      }
    }
    String usual = exercise.className() + "Test.java";
    Map<String, String> handedOut = new TreeMap<>(sources);
    if (sources.isEmpty()) {
      String path = exercise.checksPackage().replace('.', '/') + "/" + usual;
      plainRule(descriptor, usual + ", the checks");
      ChecksJava java = ChecksJava.of(exercise);
      sources.put(path, java.source(""));
      handedOut.put(path, exercise.derived() ? java.sourceWithoutTheRule() : java.source(""));
    }
    String main =
        sources.keySet().stream()
            .filter(path -> sources.size() == 1 || ("/" + path).endsWith("/" + usual))
            .findFirst()
            .orElseThrow(
                () ->
                    descriptor
                        .yaml()
                        .error(
                            "several Java files are beside this one. Call the checks "
                                + usual
                                + "."));
    Map<String, String> all = new TreeMap<>();
    Course.withParts(exercise).forEach(part -> all.put(part.file(), part.stub()));
    Set<String> stubs = compile(descriptor, all, "In the stub made from ").keySet();
    all.putAll(sources);
    Map<String, String> classes = new TreeMap<>();
    compile(descriptor, all, "")
        .forEach((name, bytes) -> classes.put(name, Base64.getEncoder().encodeToString(bytes)));
    classes.keySet().removeAll(stubs);
    return new Exercise.OwnChecks(
        main.replace(".java", "").replace('/', '.'), handedOut, classes, null);
  }

  private Map<String, byte[]> compile(
      Descriptor descriptor, Map<String, String> sources, String lead) {
    try {
      return compiler.compile(sources);
    } catch (CompileError e) {
      throw new BadInput(
          lead + descriptor.folder() + File.separator + e.getMessage().replaceFirst("^\\S*/", ""));
    }
  }
}
