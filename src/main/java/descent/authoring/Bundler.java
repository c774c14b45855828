package descent.authoring;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import descent.course.Course;
import descent.course.Dialect;
import descent.course.Exercise;
import descent.course.OptimizerFacts;
import descent.io.Storage;
import descent.runner.compile.ParsedFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.yaml.snakeyaml.Yaml;

/** A step of the build: it turns the course's folders into the tool's index, stubs included. */
public final class Bundler {
  private Bundler() {}

  /** Takes the project's folder, the folder of its classes, and a folder for the stubs. */
  public static void main(String[] args) throws IOException, InterruptedException {
    Path project = Path.of(args[0]);
    List<String> chapters = Files.readAllLines(project.resolve("src/course/chapters.txt"));
    List<Descriptor> descriptors = new ArrayList<>(Descriptor.allIn(project.resolve("src/course")));
    descriptors.sort(Comparator.comparing(descriptor -> chapters.indexOf(descriptor.chapter())));
    List<Exercise> exercises = new ArrayList<>();
    for (Descriptor descriptor : descriptors) {
      if (!chapters.contains(descriptor.chapter())) {
        throw descriptor.yaml().error("add its chapter to src/course/chapters.txt.");
      }
      boolean elective =
          chapters.subList(0, chapters.indexOf(descriptor.chapter())).stream()
              .anyMatch(line -> line.startsWith("#"));
      Exercise exercise = descriptor.exercise(outline(project, descriptor), elective);
      Storage.write(Path.of(args[2], exercise.file()), exercise.stub());
      exercises.add(exercise);
    }
    Storage.write(Path.of(args[1], Course.INDEX), new Gson().toJson(exercises));
    Map<String, OptimizerFacts> rules = new LinkedHashMap<>();
    exercises.stream()
        .filter(exercise -> !exercise.derived())
        .forEach(exercise -> rules.put(exercise.id(), exercise.optimizer()));
    Storage.write(
        Path.of(args[1], Dialect.INDEX),
        new Gson()
            .toJson(
                descriptors.stream()
                    .flatMap(each -> Dialects.in(each, exercises).stream())
                    .toList()));
    Storage.write(Path.of(args[1], Course.RULES), new Gson().toJson(rules));
    Object options = new Yaml().load(Storage.read(project.resolve("src/course/options.yaml")));
    Storage.write(Path.of(args[1], Dialect.OPTIONS), new Gson().toJson(options));
  }

  /**
   * Returns the class that the stub is derived from. A copy of the project may have no solutions,
   * and its student may be in the middle of an edit, so what is committed comes before what is
   * saved.
   */
  private static String outline(Path project, Descriptor descriptor) throws InterruptedException {
    String file = descriptor.file();
    Optional<String> found = saved(project.resolve("solutions").resolve(file));
    if (found.isEmpty()) {
      found = committed(project, "exercises/" + file);
    }
    return found
        .or(() -> saved(project.resolve("exercises").resolve(file)))
        .orElseThrow(
            () ->
                descriptor
                    .yaml()
                    .error(
                        "neither solutions/ nor exercises/ has a "
                            + file
                            + " that parses. Restore one."));
  }

  private static Optional<String> saved(Path file) {
    return Files.isRegularFile(file) ? ifItParses(Storage.read(file)) : Optional.empty();
  }

  private static Optional<String> committed(Path project, String path) throws InterruptedException {
    try {
      Process git =
          new ProcessBuilder("git", "show", "HEAD:./" + path)
              .directory(project.toFile())
              .redirectError(ProcessBuilder.Redirect.DISCARD)
              .start();
      String text = new String(git.getInputStream().readAllBytes(), UTF_8);
      return git.waitFor() == 0 ? ifItParses(text) : Optional.empty();
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  private static Optional<String> ifItParses(String source) {
    return Optional.of(source.replace("\r\n", "\n"))
        .filter(
            text ->
                ParsedFile.of(text)
                    .filter(file -> !file.unit().getTypeDecls().isEmpty())
                    .isPresent());
  }
}
