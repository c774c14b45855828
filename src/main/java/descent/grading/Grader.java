package descent.grading;

import descent.course.Course;
import descent.grading.intake.Enrolment;
import descent.grading.intake.Submission;
import descent.grading.marks.CoverageReport;
import descent.grading.marks.Grade;
import descent.grading.marks.History;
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
import java.util.function.Function;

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

  /** Grades afresh. {@code soFar} is given the marks before each exercise is begun. */
  public Grade grade(
      Enrolment student, Path folder, Inputs inputs, Consumer<List<Grade.Mark>> soFar)
      throws IOException {
    Submission submission = Submission.open(student.upload(), settings.points().keySet());
    try (ResultFolder results = new ResultFolder(folder, inputs)) {
      // This refuses a grade that was edited by hand, and sets a damaged one aside.
      results.stored();
      return mark(student, submission, results, soFar, grade -> History.in(folder));
    }
  }

  /**
   * Keeps a grade in the folder that nothing has outdated. Otherwise it grades, and records under
   * {@code time} what has changed since the grade there, or else the one in {@code former}.
   */
  Grade inClass(
      Enrolment student,
      Submission submission,
      Path folder,
      Optional<Path> former,
      Inputs inputs,
      long time)
      throws IOException {
    try (ResultFolder results = new ResultFolder(folder, inputs)) {
      Optional<Grade> stored = results.stored();
      if (stored.isPresent()
          && stored.get().digest().equals(digest(student, submission))
          && results.isComplete()) {
        return stored.get();
      }
      Path last = stored.isPresent() ? folder : former.orElse(folder);
      Optional<Grade> before = stored.or(() -> Grade.read(last.resolve(Grade.FILE)));
      History history = History.in(last);
      return mark(
          student,
          submission,
          results,
          marks -> {},
          grade -> before.map(old -> history.after(old, grade, time)).orElse(history));
    }
  }

  private Grade mark(
      Enrolment student,
      Submission submission,
      ResultFolder results,
      Consumer<List<Grade.Mark>> soFar,
      Function<Grade, History> history)
      throws IOException {
    results.claim();
    CoverageReport coverage = new CoverageReport(settings, student.student());
    Grade grade =
        new Marker(checker, settings, student, submission, coverage)
            .grade(digest(student, submission), soFar);
    results.write(grade, submission, coverage, history.apply(grade));
    return grade;
  }

  private String digest(Enrolment student, Submission submission) {
    return Storage.digest(
        Course.editionOf(settings.points().keySet())
            + settings.toJson()
            + student.student()
            + new Timing(settings.late(), student.lateness()).delay()
            + student.adjustments()
            + submission);
  }

  @Override
  public void close() {
    checker.close();
  }
}
