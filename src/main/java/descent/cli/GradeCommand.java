package descent.cli;

import descent.course.SourceTree;
import descent.course.Workspace;
import descent.grading.ClassGrader;
import descent.grading.ClassRecord;
import descent.grading.Grader;
import descent.grading.intake.Download;
import descent.grading.intake.Enrolment;
import descent.grading.intake.GradescopeMetadata;
import descent.grading.intake.Lateness;
import descent.grading.intake.Register;
import descent.grading.intake.Roster;
import descent.grading.intake.Upload;
import descent.grading.marks.ClassSummary;
import descent.grading.marks.Grade;
import descent.grading.marks.Regrade;
import descent.grading.marks.Settings;
import descent.grading.marks.Timing;
import descent.grading.output.ChangeList;
import descent.grading.output.ClassFiles;
import descent.grading.output.GradeTable;
import descent.grading.output.Services;
import descent.io.BadInput;
import descent.io.Inputs;
import descent.io.Phrases;
import descent.io.Text;
import descent.io.ToolFailure;
import descent.rules.Digits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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

  @Option(
      names = "--roster",
      paramLabel = "FILE",
      description = "With --class: a Canvas gradebook export, a Moodle worksheet or a plain list.")
  Path roster;

  @Option(
      names = "--adjustments",
      paramLabel = "FILE",
      description =
          "With --class: rows of student,exercise,points,reason. Points are 2, -1.5, =8, EX or waive.")
  Path adjustments;

  @Option(
      names = "--overwrite",
      description =
          "With --class: let the file to import replace grades that the roster already has. Excusals stay.")
  boolean overwrite;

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
    if (!wholeClass && (roster != null || adjustments != null || overwrite)) {
      throw new BadInput(
          "--roster, --adjustments and --overwrite are for a whole class. Add --class.");
    }
    return wholeClass ? gradeClass(options.load()) : gradeOne(options.load());
  }

  private int gradeOne(Settings settings) throws IOException {
    Inputs inputs = inputs(submissionPaths());
    Lateness lateness = gradescope == null ? Lateness.UNKNOWN : Lateness.inGradescope(path);
    Timing timing = new Timing(settings.late(), lateness);
    Enrolment student = Enrolment.of(Upload.of(path)).with(lateness);
    Optional<Grade> before =
        Grade.read(out.resolve(Grade.FILE)).filter(old -> old.student().equals(student.student()));
    Grade grade;
    try (Grader grader = new Grader(settings)) {
      grade =
          grader.grade(
              student,
              out,
              inputs,
              marks ->
                  tellGradescope(inputs, () -> Services.gradescopeSoFar(marks, settings, timing)));
    }
    tellGradescope(inputs, () -> Services.gradescopeResults(grade, timing));
    Kata.OUT.println(
        json
            ? grade.toJson()
            : GradeTable.of(grade)
                + changes(before, grade)
                + "\nThe feedback and reports are in "
                + out);
    if (github) {
      Services.githubAnnotations(grade).forEach(Kata.OUT::println);
    }
    return grade.gatesMissed().isEmpty() ? 0 : Kata.FAILED;
  }

  private static String changes(Optional<Grade> before, Grade grade) {
    return before.stream()
        .flatMap(old -> new Regrade(old, grade).changes().stream())
        .map(change -> "\n~ " + Text.oneLine(change.inWords()))
        .collect(Collectors.joining());
  }

  private void tellGradescope(Inputs inputs, Supplier<String> results) {
    if (gradescope != null) {
      Services.writeGradescope(gradescope, inputs, results.get());
    }
  }

  private int gradeClass(Settings settings) throws IOException, InterruptedException {
    ClassRecord lists = ClassRecord.of(settings, roster, adjustments, out, Kata.OUT::println);
    ClassSummary summary = new ClassSummary(settings, Roster.of(lists.roster()));
    SourceTree solutions =
        Workspace.locate().solutions().orElse(SourceTree.of(Workspace.SOLUTIONS, Map.of()));
    int similar;
    try (Download download =
        new Download(path, summary.roster(), out, ClassGrader.isForResults(out))) {
      List<Enrolment> students =
          Register.of(
                  download.uploads(),
                  summary.roster(),
                  lists.adjustments(),
                  settings.points().keySet())
              .stream()
              .map(download::timed)
              .toList();
      download.skipped().stream()
          .filter(
              file ->
                  Stream.of(options.file, roster, adjustments)
                      .noneMatch(own -> own != null && own.getFileName().toString().equals(file)))
          .forEach(file -> noteSkipped(file, summary));
      try (ProgressBar bar = new ProgressBar(students.size(), "students")) {
        similar =
            ClassGrader.grade(
                students,
                summary,
                lists,
                solutions,
                out,
                inputs(download.inputs()),
                overwrite,
                bar::advance);
      }
    }
    summary.former().forEach(Kata.OUT::println);
    summary.problems().forEach(problem -> Kata.OUT.println("! " + problem));
    new ChangeList(summary).since(lists.reported()).forEach(Kata.OUT::println);
    Kata.OUT.printf(
        "Graded %d students with seed %d.%s%n",
        summary.students().size(), settings.seed(), meanOf(summary));
    Kata.OUT.println(
        "class.html, grades.csv, "
            + ClassFiles.toImport(summary.roster())
            + " and feedback.zip are in "
            + out);
    if (similar > 0) {
      Kata.OUT.printf(
          "class.html and similar.csv list %s with similar files. That changes no score.%n",
          Phrases.counted(similar, "pair"));
    }
    ClassFiles.beforeImporting(summary.roster()).ifPresent(Kata.OUT::println);
    if (!summary.ungraded().isEmpty()) {
      throw new ToolFailure(
          summary.ungraded().size() + " could not be graded, and have no score. Run this again.");
    }
    return 0;
  }

  private static void noteSkipped(String file, ClassSummary summary) {
    if (!file.equals(GradescopeMetadata.OF_EXPORT)) {
      summary.addNote(
          "Not a submission: "
              + file
              + ". If it is a student's, put it in a folder with their name.");
    } else if (!summary.roster().isFromGradescope() && summary.settings().late().due().isEmpty()) {
      summary.addNote(
          "Gradescope's "
              + file
              + " has no due date, so late work may count as on time. Set \"due\" in the settings, or download the assignment's grades as CSV, and give that as --roster.");
    }
  }

  private static String meanOf(ClassSummary summary) {
    if (summary.present().isEmpty()) {
      return "";
    }
    return " The mean is %s of %s%s."
        .formatted(
            Digits.toCents(summary.meanScore()),
            Digits.toCents(summary.settings().maxScore()),
            summary.present().size() < summary.students().size()
                ? ", among those who handed work in"
                    + (summary.students().stream().anyMatch(ClassSummary.Student::excused)
                        ? " and are not excused"
                        : "")
                : "");
  }

  /** One who grades the folder that they are in may still have results in a new folder there. */
  private List<Path> submissionPaths() throws IOException {
    Path here = Inputs.real(Path.of(""));
    Path results = Inputs.real(out);
    if (!Inputs.real(path).equals(here)
        || !here.equals(results.getParent())
        || !Grader.isForResults(results)) {
      return List.of(path);
    }
    try (Stream<Path> children = Files.list(here)) {
      return children.filter(child -> !child.equals(results)).toList();
    }
  }

  private Inputs inputs(List<Path> submissions) {
    return new Inputs(
        Stream.concat(submissions.stream(), Stream.of(options.file, roster, adjustments)).toList());
  }
}
