package descent.grading;

import descent.course.Course;
import descent.grading.intake.Enrolment;
import descent.grading.intake.Submission;
import descent.grading.marks.CoverageReport;
import descent.grading.marks.Grade;
import descent.grading.marks.Marker;
import descent.grading.marks.Settings;
import descent.grading.marks.Timing;
import descent.grading.output.ResultFolder;
import descent.io.Inputs;
import descent.io.Output;
import descent.io.Storage;
import descent.worker.Checker;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Grades submissions one after another, and writes each one's reports. */
public final class Grader implements AutoCloseable {
  private final Checker checker = Checker.onABusyMachine();
  private final Settings settings;

  public Grader(Settings settings) {
    this.settings = settings;
  }

  /** Says whether a folder is new, or holds an earlier grade. */
  public static boolean isForResults(Path folder) {
    return Output.isUnused(folder) || Grade.read(folder.resolve(Grade.FILE)).isPresent();
  }

  /**
   * Grades afresh or, if {@code resume}, keeps a grade in the folder that nothing has outdated.
   * {@code soFar} is given the marks before each exercise is begun.
   */
  public Grade grade(
      Enrolment student,
      Path folder,
      Inputs inputs,
      boolean resume,
      Consumer<List<Grade.Mark>> soFar)
      throws IOException {
    Submission submission = Submission.open(student.upload(), settings.points().keySet());
    String digest =
        Storage.digest(
            Course.editionOf(settings.points().keySet())
                + settings.toJson()
                + student.student()
                + new Timing(settings.late(), student.lateness()).delay()
                + student.adjustments()
                + submission);
    try (ResultFolder results = new ResultFolder(folder, inputs)) {
      Optional<Grade> stored = results.stored().filter(grade -> digest.equals(grade.digest()));
      if (resume && stored.isPresent() && results.isComplete()) {
        return stored.get();
      }
      results.claim();
      CoverageReport coverage = new CoverageReport(settings, student.student());
      Grade grade =
          new Marker(checker, settings, student, submission, coverage).grade(digest, soFar);
      results.write(grade, submission, coverage);
      return grade;
    }
  }

  @Override
  public void close() {
    checker.close();
  }
}
