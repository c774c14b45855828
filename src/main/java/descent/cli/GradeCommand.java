package descent.cli;

import descent.course.BadInput;
import descent.course.Storage;
import descent.grading.ClassGrader;
import descent.grading.ClassSummary;
import descent.grading.Grade;
import descent.grading.GradeTable;
import descent.grading.Grader;
import descent.grading.Roster;
import descent.grading.Services;
import descent.grading.Settings;
import descent.grading.Upload;
import descent.tutor.Style;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Grade a submission, or a whole class.")
final class GradeCommand implements Callable<Integer> {
  @Parameters(paramLabel = "PATH", description = "A folder or a zip.")
  Path path;

  @Option(
      names = "--class",
      description =
          "PATH holds a folder or zip for each student, or is a Canvas or Moodle download.")
  boolean wholeClass;

  @Option(names = "--out", paramLabel = "DIR", description = "Where to write (default: grade).")
  Path out = Path.of("grade");

  @Mixin SettingsOptions options = new SettingsOptions();

  @Option(names = "--json", description = "Print the grade as JSON.")
  boolean json;

  @Option(names = "--github", description = "Also print GitHub Actions' annotations.")
  boolean github;

  @Option(
      names = "--gradescope",
      paramLabel = "FILE",
      description = "Also write Gradescope's results.")
  Path gradescope;

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (!Files.exists(path)) {
      throw new NoSuchFileException(path.toString());
    }
    if (wholeClass && (json || github || gradescope != null)) {
      throw new BadInput(
          "--json, --github and --gradescope are for one submission. Leave out --class.");
    }
    return wholeClass ? gradeClass(options.load()) : gradeOne(options.load());
  }

  private int gradeOne(Settings settings) throws IOException {
    Grade grade;
    try (Grader grader = new Grader(settings)) {
      grade = grader.grade(Upload.of(path), out, false);
    }
    Kata.OUT.println(
        json ? grade.toJson() : GradeTable.of(grade) + "\nThe feedback and reports are in " + out);
    if (github) {
      Services.githubAnnotations(grade).forEach(Kata.OUT::println);
    }
    if (gradescope != null) {
      Storage.write(gradescope, Services.gradescopeResults(grade));
    }
    return grade.gatesMissed().isEmpty() ? 0 : Kata.FAILED;
  }

  private int gradeClass(Settings settings) throws IOException, InterruptedException {
    ClassSummary summary;
    try (Roster roster = new Roster(path, out);
        ProgressBar bar = new ProgressBar(roster.uploads().size(), "students")) {
      roster
          .skipped()
          .forEach(file -> Kata.ERR.println("Not a submission: " + Style.harmless(file)));
      summary = ClassGrader.grade(roster.uploads(), settings, out, bar::advance);
    }
    summary.problems().forEach(problem -> Kata.OUT.println("! " + problem));
    Kata.OUT.printf(
        "Graded %d students with seed %d. The mean is %s of %s.%n",
        summary.students().size(),
        settings.seed(),
        Grade.plain(summary.meanScore()),
        Grade.plain(settings.maxScore()));
    Kata.OUT.println(
        "grades.csv, canvas.csv, class.html and each student's feedback are in " + out);
    return 0;
  }
}
