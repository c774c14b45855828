package descent.grading.output;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import descent.course.Workspace;
import descent.grading.marks.Grade;
import descent.io.Inputs;
import descent.io.Output;
import descent.io.Text;
import descent.runner.Status;
import java.nio.file.Path;
import java.util.List;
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
                Grade.plain(grade.score()),
                Grade.plain(grade.maxScore()),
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

  /** Opens the folder of Gradescope's results, or refuses the file. */
  public static Output claimGradescope(Path file, Inputs inputs) {
    Output.Signature ours =
        (name, found) -> Output.begins(found, "\\z|\\{\"score\":[\\d.E]+,\"output\":\"Score: ");
    return Output.among(file.resolveSibling(""), inputs, ours).claim(file.getFileName().toString());
  }

  /** Returns {@code results.json}. */
  public static String gradescopeResults(Grade grade) {
    JsonArray tests = new JsonArray();
    for (Grade.Mark mark : grade.exercises()) {
      boolean passed = mark.status() == Status.PASSED;
      JsonObject test = new JsonObject();
      test.addProperty("name", mark.id());
      test.addProperty("number", Integer.toString(tests.size() + 1));
      test.addProperty("score", mark.score());
      test.addProperty("max_score", mark.maxScore());
      test.addProperty("status", passed ? "passed" : "failed");
      String count =
          mark.suite() != null
              ? "Your suite is " + mark.suite() + "."
              : mark.passed() + " of " + mark.total() + " checks pass.";
      test.addProperty(
          "output",
          passed
              ? count + (mark.remark() == null ? "" : "\n\n" + mark.remark())
              : count + "\n\n" + Text.printable(mark.explanation()));
      test.addProperty("output_format", "text");
      test.addProperty("visibility", "visible");
      tests.add(test);
    }
    JsonObject results = new JsonObject();
    results.addProperty("score", grade.score());
    results.addProperty("output", GradeTable.of(grade).replaceFirst("(?s).*?\n\n", ""));
    results.addProperty("output_format", "text");
    results.add("tests", tests);
    return results.toString();
  }
}
