package descent.grading.marks;

import descent.course.Exercise;
import descent.grading.intake.Submission;
import descent.judging.Share;
import descent.judging.SuiteScore;
import descent.runner.CheckList;
import descent.runner.Checker;
import descent.runner.Inspection;
import descent.runner.Lineups;
import descent.runner.Verdict;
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

  public Grade grade(String student, String digest) {
    List<Grade.Mark> marks = new ArrayList<>();
    for (Exercise exercise : settings.points().keySet()) {
      marks.add(mark(exercise));
    }
    double score = toCents(marks.stream().mapToDouble(Grade.Mark::score).sum());
    Share lines = Share.of(report.whole().getLineCounter());
    Share branches = Share.of(report.whole().getBranchCounter());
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

  private Grade.Mark mark(Exercise exercise) {
    String source = submission.sources().get(exercise.id());
    Inspection inspection = inspect(exercise);
    Verdict verdict = inspection.verdict();
    double credit = (double) verdict.passed() / verdict.total();
    if (exercise.isSuite()) {
      credit = verdict.suite() == null ? 0 : verdict.suite().credit();
    }
    IBundleCoverage coverage = report.add(exercise, source, inspection.coverage(), credit > 0);
    Share lines = Share.of(coverage.getLineCounter());
    Share branches = Share.of(coverage.getBranchCounter());
    SuiteScore suite = verdict.suite();
    if (exercise.isSuite() && suite == null) {
      suite = new SuiteScore(false, 0, Lineups.of(exercise).wrongOnes().size(), lines, branches);
    }
    double worth = settings.points().get(exercise);
    return new Grade.Mark(
        exercise.id(),
        exercise.file(),
        verdict.status(),
        verdict.passed(),
        verdict.total(),
        toCents(worth * credit),
        worth,
        lines,
        branches,
        verdict.diagnosis(),
        verdict.observation(),
        CheckList.of(exercise).stream().filter(inspection.passed()::contains).toList(),
        verdict.failures(),
        verdict.findings(),
        verdict.otherLinesRight(),
        verdict.remark(),
        suite);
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

  private List<String> gatesMissed(double score, Share lines, Share branches) {
    List<String> missed = new ArrayList<>();
    if (score < toCents(settings.maxScore() * settings.passMark() / 100)) {
      missed.add("The score is below the pass mark of " + Grade.plain(settings.passMark()) + "%.");
    }
    if (lines.percent() < settings.lineCoverage()) {
      missed.add(
          "Line coverage is below the gate of " + Grade.plain(settings.lineCoverage()) + "%.");
    }
    // Code with no branches has but one way through it, which its lines measure.
    if ((branches.total() == 0 ? lines : branches).percent() < settings.branchCoverage()) {
      missed.add(
          "Branch coverage is below the gate of " + Grade.plain(settings.branchCoverage()) + "%.");
    }
    return missed;
  }

  private static double toCents(double points) {
    return Math.round(points * 100) / 100.0;
  }
}
