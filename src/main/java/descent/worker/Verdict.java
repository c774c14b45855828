package descent.worker;

import descent.course.Exercise;
import descent.diagnosis.Finding;
import descent.diagnosis.Mistake;
import descent.diagnosis.explanation.Explanation;
import descent.judging.SuiteScore;
import descent.runner.CheckList;
import descent.runner.Failure;
import descent.runner.Status;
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
 * @param remark advice on a right answer or a suite, or null
 * @param suite null unless the exercise is to write tests, and they ran to their end
 * @param mend null unless edits were found with which every check passes
 * @param hints on the file as it is: the kind of an edit, and then the edit, as far as they may be
 *     shown
 */
public record Verdict(
    String id,
    Status status,
    int passed,
    int total,
    Mistake diagnosis,
    String observation,
    List<Failure> failures,
    List<Finding> findings,
    boolean otherLinesRight,
    String remark,
    SuiteScore suite,
    Explanation.Mended mend,
    List<String> hints) {
  /** A number so long that it can differ from another only in its last digits. */
  private static final Pattern LIKE_ROUNDING =
      Pattern.compile("\\.\\d*[1-9]\\d{6,}|\\d{5}\\.\\d{3,}");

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
    boolean begun = status != Status.TODO;
    return new Verdict(
            exercise.id(),
            status,
            passed,
            checks.size(),
            null,
            null,
            inOrder(result, checks),
            List.of(),
            false,
            null,
            begun ? result.suite() : null,
            null,
            List.of())
        .with(
            exercise,
            begun && result.explanation() != null ? result.explanation() : Explanation.NONE);
  }

  Verdict with(Exercise exercise, Explanation explanation) {
    Explanation.Mended found = explanation.mend();
    int shown = exercise.showsEdits() ? 2 : Math.min(1, exercise.hints().size());
    return new Verdict(
        id,
        status,
        passed,
        total,
        explanation.diagnosis(),
        explanation.observation(),
        failures,
        explanation.findings(),
        explanation.otherLinesRight(),
        explanation.remark() == null ? remark : explanation.remark(),
        suite,
        found == null || exercise.showsEdits()
            ? found
            : new Explanation.Mended(found.edits(), null),
        explanation.hints().stream().limit(shown).toList());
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
                      && failure.kind() != Failure.Kind.NOT_WRITTEN)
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
