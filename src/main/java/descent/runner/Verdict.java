package descent.runner;

import descent.course.Exercise;
import descent.diagnosis.Diagnosis;
import descent.diagnosis.Finding;
import descent.diagnosis.Insight;
import descent.judging.SuiteScore;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The result of checking one exercise.
 *
 * @param total all of its checks, whether or not they got to run
 * @param diagnosis null unless the code behaves just like one known mistake
 * @param observation what can be seen when there is no diagnosis, or null
 * @param failures the most basic first, unless that one looks like rounding and another does not
 * @param findings one for each slip
 * @param otherLinesRight whether the findings are shown to be all that is wrong
 * @param remark advice on a right answer, or null
 * @param suite null unless the exercise is to write tests, and they ran to their end
 */
public record Verdict(
    String id,
    Status status,
    int passed,
    int total,
    Diagnosis diagnosis,
    String observation,
    List<Failure> failures,
    List<Finding> findings,
    boolean otherLinesRight,
    String remark,
    SuiteScore suite) {
  /** A number so long that it can differ from another only in its last digits. */
  private static final Pattern LIKE_ROUNDING =
      Pattern.compile("\\.\\d*[1-9]\\d{6,}|\\d{5}\\.\\d{3,}");

  /** Returns the verdict on a stub, which is known to pass nothing. */
  public static Verdict onStub(Exercise exercise) {
    return of(
        exercise,
        exercise.stub(),
        JobResult.stoppedBy(Status.TODO, "is written", "The file is still the stub."));
  }

  /** Judges a worker's result. {@code source} is null for a missing file. */
  static Verdict of(Exercise exercise, String source, JobResult result) {
    List<String> checks = CheckList.of(exercise);
    int passed = (int) checks.stream().filter(result.passed()::contains).count();
    Status status = passed == checks.size() ? Status.PASSED : Status.FAILED;
    if (source != null && passed == 0 && exercise.isUntouched(source)) {
      status = Status.TODO;
    } else if (result.stopped() != null) {
      status = result.stopped();
    }
    Insight insight =
        status != Status.TODO && result.insight() != null ? result.insight() : Insight.NONE;
    return new Verdict(
        exercise.id(),
        status,
        passed,
        checks.size(),
        insight.diagnosis(),
        insight.observation(),
        inOrder(result, checks),
        insight.findings(),
        insight.otherLinesRight(),
        insight.remark(),
        status == Status.TODO ? null : result.suite());
  }

  /** Sorts the failures, and counts a check that was skipped as one. */
  private static List<Failure> inOrder(JobResult result, List<String> checks) {
    List<Failure> failures = new ArrayList<>(result.failures());
    if (result.stopped() == null && result.suite() == null) {
      checks.stream()
          .filter(check -> !result.passed().contains(check))
          .filter(check -> result.failures().stream().noneMatch(f -> f.check().equals(check)))
          .forEach(check -> failures.add(new Failure(check, "This check did not run.")));
      failures.sort(Comparator.comparing(failure -> checks.indexOf(failure.check())));
      // A gross error can happen to look like rounding on one input, and be plain on the next.
      failures.stream()
          .filter(
              failure ->
                  !LIKE_ROUNDING.matcher(failure.message()).find()
                      && !failure.message().startsWith("Not written"))
          .findFirst()
          .filter(plain -> LIKE_ROUNDING.matcher(failures.get(0).message()).find())
          .ifPresent(
              plain -> Collections.rotate(failures.subList(0, failures.indexOf(plain) + 1), 1));
    }
    return failures;
  }

  public boolean solved() {
    return status == Status.PASSED;
  }
}
