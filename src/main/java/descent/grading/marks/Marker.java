package descent.grading.marks;

import descent.course.Exercise;
import descent.grading.intake.Submission;
import descent.runner.CheckList;
import descent.runner.Checker;
import descent.runner.Inspection;
import descent.runner.Verdict;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jacoco.core.analysis.IBundleCoverage;

/** Works out one submission's grade. */
public final class Marker {
  private final Checker checker;
  private final Settings settings;
  private final Submission submission;
  private final CoverageReport report;
  private final Map<Exercise, Inspection> inspected = new HashMap<>();

  /** Each exercise's coverage is added to {@code report}. */
  public Marker(Checker checker, Settings settings, Submission submission, CoverageReport report) {
    this.checker = checker;
    this.settings = settings;
    this.submission = submission;
    this.report = report;
  }

  public Grade grade(String student, String digest) throws IOException {
    List<Grade.Mark> marks = new ArrayList<>();
    for (Exercise exercise : settings.points().keySet()) {
      marks.add(mark(exercise));
    }
    double score = toCents(marks.stream().mapToDouble(Grade.Mark::score).sum());
    Grade.Share lines = CoverageReport.share(report.whole().getLineCounter());
    Grade.Share branches = CoverageReport.share(report.whole().getBranchCounter());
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

  private Grade.Mark mark(Exercise exercise) throws IOException {
    String source = submission.sources().get(exercise.id());
    Inspection inspection = inspect(exercise);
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
        verdict.failures(),
        verdict.findings(),
        verdict.otherLinesRight(),
        verdict.remark());
  }

  private Inspection inspect(Exercise exercise) {
    if (!inspected.containsKey(exercise)) {
      String source = submission.sources().get(exercise.id());
      Predicate<Exercise> solved = part -> inspect(part).verdict().solved();
      inspected.put(
          exercise,
          source != null && exercise.isUntouched(source)
              ? new Inspection(Verdict.onStub(exercise), List.of(), Optional.empty())
              : checker.inspect(exercise, submission.tree(), settings.seed(), true, solved));
    }
    return inspected.get(exercise);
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
}
