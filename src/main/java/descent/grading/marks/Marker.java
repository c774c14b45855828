package descent.grading.marks;

import descent.course.Course;
import descent.course.Exercise;
import descent.grading.credit.Credit;
import descent.grading.credit.Deduction;
import descent.grading.intake.Adjustment;
import descent.grading.intake.Enrolment;
import descent.grading.intake.Submission;
import descent.io.Storage;
import descent.judging.Share;
import descent.judging.SuiteScore;
import descent.rules.Digits;
import descent.runner.CheckList;
import descent.runner.Lineups;
import descent.worker.CheckedAnswer;
import descent.worker.Checker;
import descent.worker.Verdict;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jacoco.core.analysis.IBundleCoverage;

/** Works out one submission's grade. */
public final class Marker {
  private final Checker checker;
  private final Settings settings;
  private final Enrolment student;
  private final Submission submission;
  private final CoverageReport report;
  private final Map<Exercise, CheckedAnswer> checkedAnswers = new HashMap<>();

  /** Each exercise's coverage is added to {@code report}. */
  public Marker(
      Checker checker,
      Settings settings,
      Enrolment student,
      Submission submission,
      CoverageReport report) {
    this.checker = checker;
    this.settings = settings;
    this.student = student;
    this.submission = submission;
    this.report = report;
  }

  /** {@code soFar} is given the marks before each exercise is begun. */
  public Grade grade(String digest, Consumer<List<Grade.Mark>> soFar) {
    List<Grade.Mark> marks = new ArrayList<>();
    for (Exercise exercise : settings.points().keySet()) {
      soFar.accept(marks);
      if (marks.isEmpty()) {
        checker.compileAhead(begun(), submission.tree());
      }
      marks.add(mark(exercise));
    }
    List<Adjustment> adjustments = student.adjustments();
    double most = toCents(marks.stream().mapToDouble(Grade.Mark::maxScore).sum());
    boolean excused = most == 0 && marks.stream().anyMatch(mark -> isExcused(mark.id()));
    Optional<Delay> delay =
        new Timing(settings.late(), student.lateness())
            .delay()
            .filter(any -> !submission.absent() && !excused);
    double earned = toCents(marks.stream().mapToDouble(Grade.Mark::score).sum());
    double penalty = toCents(liable(marks) * delay.map(Delay::percent).orElse(0.0) / 100);
    double score = excused ? 0 : adjusted(null, earned - penalty);
    IBundleCoverage coverage = report.whole();
    Share lines = Share.of(coverage.getLineCounter());
    Share branches = Share.of(coverage.getBranchCounter());
    return new Grade(
        Grade.FORMAT,
        student.student(),
        settings.seed(),
        score,
        most,
        lines,
        branches,
        excused ? List.of() : gatesMissed(score, most, lines, branches),
        excused ? List.of() : submission.problems(),
        marks,
        digest,
        settings.credit(),
        delay.isPresent(),
        penalty,
        adjustments,
        delay.orElse(null),
        submission.absent(),
        excused,
        basis());
  }

  /** Returns the points of which a late penalty takes its share. A total that is set is final. */
  private double liable(List<Grade.Mark> marks) {
    return has(null, Adjustment.Kind.WAIVE) || has(null, Adjustment.Kind.SET)
        ? 0
        : toCents(
            marks.stream()
                .filter(mark -> !has(mark.id(), Adjustment.Kind.WAIVE))
                .mapToDouble(Grade.Mark::score)
                .sum());
  }

  private Grade.Basis basis() {
    Map<String, String> files = new TreeMap<>();
    submission
        .sources()
        .forEach((id, text) -> files.put(id, Storage.digest(text.replace("\r", ""))));
    return new Grade.Basis(
        Storage.digest(Course.editionOf(settings.points().keySet())),
        Storage.digest(settings.late().toString()),
        files);
  }

  private List<Exercise> begun() {
    return settings.points().keySet().stream().filter(exercise -> !isStub(exercise)).toList();
  }

  private boolean isStub(Exercise exercise) {
    String source = submission.sources().get(exercise.id());
    return source != null && exercise.isUntouched(source);
  }

  private Grade.Mark mark(Exercise exercise) {
    String source = submission.sources().get(exercise.id());
    CheckedAnswer checked = checkAnswer(exercise);
    Verdict verdict = checked.verdict();
    boolean excused = isExcused(exercise.id());
    double worth = excused ? 0 : settings.points().get(exercise);
    Credit credit =
        new CreditFinder(checker, submission.tree(), settings.seed()).credit(exercise, checked);
    double earned = toCents(settings.credit().earned(exercise, verdict, credit, worth));
    boolean earns = toCents(settings.credit().earned(exercise, verdict, credit, 1)) > 0;
    IBundleCoverage coverage = report.add(exercise, source, checked.coverage(), earns, excused);
    Share lines = Share.of(coverage.getLineCounter());
    Share branches = Share.of(coverage.getBranchCounter());
    SuiteScore suite = verdict.suite();
    if (exercise.isSuite() && suite == null) {
      suite = new SuiteScore(false, 0, Lineups.of(exercise).wrongOnes().size(), lines, branches);
    } else if (suite != null && settings.credit() == Scheme.PARTS) {
      suite = suite.asCounted();
    }
    return new Grade.Mark(
        exercise.id(),
        exercise.file(),
        verdict.status(),
        verdict.passed(),
        verdict.total(),
        adjusted(exercise.id(), earned),
        worth,
        lines,
        branches,
        verdict.diagnosis(),
        verdict.observation(),
        CheckList.of(exercise).stream().filter(checked.passed()::contains).toList(),
        verdict.failures(),
        verdict.findings(),
        verdict.otherLinesRight(),
        verdict.remark(),
        suite,
        excused
            ? List.of()
            : inPoints(settings.credit().losses(exercise, verdict, credit), worth, earned),
        credit.causes(),
        settings.credit() == Scheme.PARTS && !excused ? credit.doubt() : null,
        measure(exercise, checked));
  }

  /** Returns the number that ranks an answer, if its exercise has one and the code runs. */
  private Double measure(Exercise exercise, CheckedAnswer checked) {
    return exercise
        .show()
        .ranks()
        .filter(any -> checked.coverage().isPresent())
        .flatMap(
            name ->
                checker
                    .picture(exercise, submission.tree(), settings.seed())
                    .map(picture -> picture.measures().get(name)))
        .filter(Double::isFinite)
        .orElse(null);
  }

  /** Rounds the running total, so that the losses add up to the cent. */
  private static List<Grade.Loss> inPoints(
      List<Deduction> deductions, double worth, double earned) {
    List<Grade.Loss> losses = new ArrayList<>();
    double share = 1;
    double left = worth;
    for (Deduction deduction : deductions) {
      share -= deduction.share();
      double next = losses.size() == deductions.size() - 1 ? earned : toCents(worth * share);
      losses.add(new Grade.Loss(toCents(left - next), deduction.reason()));
      left = next;
    }
    return losses;
  }

  private double adjusted(String exercise, double earned) {
    return Math.max(0, toCents(Adjustment.applied(student.adjustments(), exercise, earned)));
  }

  private boolean isExcused(String exercise) {
    return Adjustment.excusing(student.adjustments(), exercise).isPresent();
  }

  private boolean has(String exercise, Adjustment.Kind kind) {
    return Adjustment.find(student.adjustments(), exercise, kind).isPresent();
  }

  private CheckedAnswer checkAnswer(Exercise exercise) {
    if (!checkedAnswers.containsKey(exercise)) {
      Predicate<Exercise> solved = part -> checkAnswer(part).verdict().solved();
      CheckedAnswer found =
          isStub(exercise)
              ? CheckedAnswer.ofStub(exercise)
              : checker.checkAnswer(exercise, submission.tree(), settings.seed(), true, solved);
      checkedAnswers.put(exercise, checker.explainUnlessSettled(found));
    }
    return checkedAnswers.get(exercise);
  }

  private List<String> gatesMissed(double score, double most, Share lines, Share branches) {
    List<String> missed = new ArrayList<>();
    if (score < toCents(most * settings.passMark() / 100)) {
      missed.add(
          "The score is below the pass mark of " + Digits.toCents(settings.passMark()) + "%.");
    }
    if (lines.total() == 0) {
      // All that coverage is measured on is excused.
      return missed;
    }
    if (lines.percent() < settings.lineCoverage()) {
      missed.add(
          "Line coverage is below the gate of " + Digits.toCents(settings.lineCoverage()) + "%.");
    }
    // Code with no branches has but one way through it, which its lines measure.
    if ((branches.total() == 0 ? lines : branches).percent() < settings.branchCoverage()) {
      missed.add(
          "Branch coverage is below the gate of "
              + Digits.toCents(settings.branchCoverage())
              + "%.");
    }
    return missed;
  }

  private static double toCents(double points) {
    return Math.round(points * 100) / 100.0;
  }
}
