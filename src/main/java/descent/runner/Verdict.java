package descent.runner;

import descent.course.Exercise;
import descent.diagnosis.Diagnosis;
import descent.diagnosis.Insight;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * The result of checking one exercise.
 *
 * @param total all of its checks, whether or not they got to run
 * @param diagnosis null unless the code behaves just like one known mistake
 * @param observation what can be seen when there is no diagnosis, or null
 * @param failures the most basic first
 */
public record Verdict(
    String id,
    Status status,
    int passed,
    int total,
    Diagnosis diagnosis,
    String observation,
    List<Failure> failures) {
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
        status == Status.FAILED && result.insight() != null ? result.insight() : Insight.NONE;
    return new Verdict(
        exercise.id(),
        status,
        passed,
        checks.size(),
        insight.diagnosis(),
        insight.observation(),
        inOrder(result, checks));
  }

  /** Sorts the failures, and counts a check that was skipped as one. */
  private static List<Failure> inOrder(JobResult result, List<String> checks) {
    List<Failure> failures = new ArrayList<>(result.failures());
    if (result.stopped() == null) {
      checks.stream()
          .filter(check -> !result.passed().contains(check))
          .filter(check -> result.failures().stream().noneMatch(f -> f.check().equals(check)))
          .forEach(check -> failures.add(new Failure(check, "This check did not run.")));
      failures.sort(Comparator.comparing(failure -> checks.indexOf(failure.check())));
    }
    return failures;
  }

  public boolean solved() {
    return status == Status.PASSED;
  }

  /** Returns the diagnosis or, failing that, the observation. */
  public Optional<String> insight() {
    return Optional.ofNullable(diagnosis == null ? observation : diagnosis.message());
  }
}
