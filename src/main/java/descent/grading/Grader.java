package descent.grading;

import descent.course.Bundle;
import descent.course.Course;
import descent.course.Exercise;
import descent.io.Inputs;
import descent.io.Storage;
import descent.runner.CheckList;
import descent.runner.Checker;
import descent.runner.Failure;
import descent.runner.Inspection;
import descent.runner.Status;
import descent.runner.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jacoco.core.analysis.IBundleCoverage;

/** Grades submissions one after another, and writes each one's reports. */
public final class Grader implements AutoCloseable {
  private final Checker checker = new Checker();
  private final Settings settings;

  public Grader(Settings settings) {
    this.settings = settings;
  }

  /** Says whether a folder is new, or holds an earlier grade. */
  public static boolean isForResults(Path folder) {
    return !Files.exists(folder) || Grade.read(folder.resolve(Grade.FILE)).isPresent();
  }

  /** Grades afresh or, if {@code resume}, keeps a grade in the folder that nothing has outdated. */
  public Grade grade(Upload upload, Path folder, Inputs inputs, boolean resume) throws IOException {
    Submission submission = Submission.open(upload);
    String digest =
        Storage.digest(Bundle.edition() + settings.toJson() + upload.student() + submission);
    try (ResultFolder results = new ResultFolder(folder, inputs)) {
      Optional<Grade> stored = results.stored().filter(grade -> digest.equals(grade.digest()));
      if (resume && stored.isPresent() && results.isComplete()) {
        return stored.get();
      }
      results.claim();
      CoverageReport coverage = new CoverageReport();
      Grade grade = gradeAfresh(upload.student(), submission, coverage, digest);
      results.write(grade, coverage);
      return grade;
    }
  }

  private Grade gradeAfresh(
      String student, Submission submission, CoverageReport coverage, String digest)
      throws IOException {
    List<Grade.Mark> marks = new ArrayList<>();
    for (Exercise exercise : settings.points().keySet()) {
      marks.add(mark(exercise, submission, coverage));
    }
    double score = toCents(marks.stream().mapToDouble(Grade.Mark::score).sum());
    Grade.Share lines = CoverageReport.share(coverage.whole().getLineCounter());
    Grade.Share branches = CoverageReport.share(coverage.whole().getBranchCounter());
    return new Grade(
        Grade.FORMAT,
        student,
        settings.seed(),
        score,
        toCents(settings.maxScore()),
        lines,
        branches,
        gatesMissed(score, lines, branches),
        submission.problems(),
        marks,
        digest);
  }

  private Grade.Mark mark(Exercise exercise, Submission submission, CoverageReport report)
      throws IOException {
    String source = submission.sources().get(exercise.id());
    Inspection inspection =
        source != null && Course.isUntouched(exercise, source)
            ? untouched(exercise)
            : checker.inspect(exercise, submission.tree(), settings.seed(), true);
    Verdict verdict = inspection.verdict();
    IBundleCoverage coverage = report.add(exercise, source, inspection.coverage());
    double worth = settings.points().get(exercise);
    return new Grade.Mark(
        exercise.id(),
        exercise.file(),
        verdict.status(),
        verdict.passed(),
        verdict.total(),
        toCents(worth * verdict.passed() / verdict.total()),
        worth,
        CoverageReport.share(coverage.getLineCounter()),
        CoverageReport.share(coverage.getBranchCounter()),
        verdict.diagnosis(),
        verdict.observation(),
        CheckList.of(exercise).stream().filter(inspection.passed()::contains).toList(),
        verdict.failures());
  }

  /** A stub is known to pass nothing, so it need not run. */
  private static Inspection untouched(Exercise exercise) {
    List<Failure> failures = List.of(new Failure("is written", "The file is still the stub."));
    Verdict verdict =
        new Verdict(
            exercise.id(), Status.TODO, 0, CheckList.of(exercise).size(), null, null, failures);
    return new Inspection(verdict, List.of(), Optional.empty());
  }

  private List<String> gatesMissed(double score, Grade.Share lines, Grade.Share branches) {
    List<String> missed = new ArrayList<>();
    if (score < toCents(settings.maxScore() * settings.passMark() / 100)) {
      missed.add("The score is below the pass mark of " + Grade.plain(settings.passMark()) + "%.");
    }
    if (lines.percent() < settings.lineCoverage()) {
      missed.add(
          "Line coverage is below the gate of " + Grade.plain(settings.lineCoverage()) + "%.");
    }
    // Code of which nothing ran has not covered its branches, even if it has none yet.
    if ((lines.covered() == 0 ? 0 : branches.percent()) < settings.branchCoverage()) {
      missed.add(
          "Branch coverage is below the gate of " + Grade.plain(settings.branchCoverage()) + "%.");
    }
    return missed;
  }

  private static double toCents(double points) {
    return Math.round(points * 100) / 100.0;
  }

  @Override
  public void close() {
    checker.close();
  }
}
