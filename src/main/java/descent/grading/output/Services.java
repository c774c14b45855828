package descent.grading.output;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import descent.course.Course;
import descent.course.Exercise;
import descent.course.Workspace;
import descent.grading.marks.Delay;
import descent.grading.marks.Grade;
import descent.grading.marks.Settings;
import descent.grading.marks.Timing;
import descent.io.Inputs;
import descent.io.Output;
import descent.io.Text;
import descent.rules.Digits;
import descent.runner.Status;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A grade in the forms that GitHub Actions and Gradescope read. */
public final class Services {
  private static final int GITHUB_ANNOTATIONS = 10;

  private Services() {}

  /** Returns workflow commands that pin the score to the run, and each failure to its file. */
  public static List<String> githubAnnotations(Grade grade) {
    String score =
        "::notice title=Score::%s of %s, with %s%%25 of the lines covered%s"
            .formatted(
                Digits.toCents(grade.score()),
                Digits.toCents(grade.maxScore()),
                grade.lines().rounded(),
                grade.caught().map(caught -> " and " + caught + " mistakes caught").orElse(""));
    Stream<String> failures =
        grade.exercises().stream()
            .filter(mark -> mark.status() != Status.PASSED && mark.status() != Status.TODO)
            .flatMap(Services::annotations)
            .limit(GITHUB_ANNOTATIONS);
    return Stream.concat(Stream.of(score), failures).toList();
  }

  /** Pins each finding to its line or, if none has one, the first failure to its own. */
  private static Stream<String> annotations(Grade.Mark mark) {
    if (mark.findings().stream().anyMatch(finding -> finding.line() != null)) {
      return mark.findings().stream()
          .map(
              finding ->
                  annotation(mark, Objects.toString(finding.line(), "1"), finding.message()));
    }
    Matcher line = Pattern.compile("\\.java:(\\d+)").matcher(mark.explanation());
    return Stream.of(annotation(mark, line.find() ? line.group(1) : "1", mark.explanation()));
  }

  private static String annotation(Grade.Mark mark, String line, String text) {
    String message = Text.printable(text).replace("%", "%25").replace("\n", "%0A");
    return "::error file=%s/%s,line=%s,title=%s::%s"
        .formatted(Workspace.EXERCISES, mark.file(), line, mark.id(), message);
  }

  /** Writes Gradescope's results, or refuses the file. */
  public static void writeGradescope(Path file, Inputs inputs, String results) {
    Output.Signature ours =
        (name, found) -> Output.begins(found, "\\z|\\{\"score\":[\\d.E]+,\"output\":\"Score: ");
    try (Output out = Output.among(file.resolveSibling(""), inputs, ours)) {
      out.claim(file.getFileName().toString()).write(file.getFileName().toString(), results);
      out.commit();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns {@code results.json}. */
  public static String gradescopeResults(Grade grade, Timing timing) {
    String summary = GradeTable.of(grade).replaceFirst("(?s).*?\n\n", "");
    return results(grade.exercises(), Map.of(), grade.score(), summary + doubtIn(timing));
  }

  private static String doubtIn(Timing timing) {
    return timing.doubt().map(doubt -> "\n! " + doubt).orElse("");
  }

  /** Returns the results that stand if the time runs out before the next exercise is graded. */
  public static String gradescopeSoFar(List<Grade.Mark> marks, Settings settings, Timing timing) {
    Map<Exercise, Double> left = new LinkedHashMap<>(settings.points());
    marks.forEach(mark -> left.remove(Course.find(mark.id())));
    String summary =
        "Score: so far only. The time ran out with %d exercises still to grade. Mend any that does not finish, and submit again."
            .formatted(left.size());
    double earned = marks.stream().mapToDouble(Grade.Mark::score).sum();
    if (timing.delay().isPresent()) {
      Delay delay = timing.delay().get();
      earned -= earned * delay.percent() / 100;
      summary +=
          "\n! It was "
              + delay.inWords()
              + ", which costs "
              + Digits.toCents(delay.percent())
              + "%.";
    }
    return results(marks, left, Math.round(100 * earned) / 100.0, summary + doubtIn(timing));
  }

  private static String results(
      List<Grade.Mark> marks, Map<Exercise, Double> unreached, double score, String summary) {
    JsonArray tests = new JsonArray();
    for (Grade.Mark mark : marks) {
      boolean passed = mark.status() == Status.PASSED;
      List<String> output = new ArrayList<>();
      output.add(
          mark.suite() != null
              ? "Your suite is " + mark.suite() + "."
              : mark.passed() + " of " + mark.total() + " checks pass.");
      output.add(mark.remark());
      output.add(passed ? null : mark.explanation());
      mark.lost().forEach(loss -> output.add(loss.inWords()));
      output.removeIf(Objects::isNull);
      addTest(tests, mark.id(), mark.score(), mark.maxScore(), passed, String.join("\n\n", output));
    }
    unreached.forEach(
        (exercise, worth) ->
            addTest(
                tests, exercise.id(), 0, worth, false, "The time ran out before this was graded."));
    JsonObject results = new JsonObject();
    results.addProperty("score", score);
    results.addProperty("output", forStudents(summary));
    results.addProperty("output_format", "text");
    results.addProperty("stdout_visibility", "hidden");
    results.add("tests", tests);
    return results.toString();
  }

  private static void addTest(
      JsonArray tests, String name, double score, double most, boolean passed, String output) {
    JsonObject test = new JsonObject();
    test.addProperty("name", name);
    test.addProperty("number", Integer.toString(tests.size() + 1));
    test.addProperty("score", score);
    test.addProperty("max_score", most);
    test.addProperty("status", passed ? "passed" : "failed");
    test.addProperty("output", forStudents(output));
    test.addProperty("output_format", "text");
    test.addProperty("visibility", "visible");
    tests.add(test);
  }

  /** Students read this while they can still submit, so it must not give the seed away. */
  private static String forStudents(String text) {
    return Text.printable(text).replaceAll(" \\(seed -?\\d+\\)", "");
  }
}
