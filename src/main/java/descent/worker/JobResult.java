package descent.worker;

import descent.diagnosis.explanation.Explanation;
import descent.judging.Coverage;
import descent.judging.SuiteScore;
import descent.runner.Failure;
import descent.runner.Status;
import java.util.ArrayList;
import java.util.List;

/**
 * A worker's answer to a {@link Job}, as one line of JSON.
 *
 * @param stopped why the checks did not all run, or null if they did
 * @param failures led by the reason for stopping, if there is one
 * @param explanation null unless the checks ran to their end
 * @param coverage null unless it was measured
 * @param suite null unless a student's tests were judged
 * @param printed the start of what the first check to print anything printed
 * @param drawn the JSON that a job with a view asks for, or null
 * @param last whether the worker is unfit for another job
 */
record JobResult(
    Status stopped,
    List<String> passed,
    List<Failure> failures,
    Explanation explanation,
    Coverage coverage,
    SuiteScore suite,
    String printed,
    String drawn,
    boolean last) {
  JobResult(Status stopped, List<String> passed, List<Failure> failures) {
    this(
        stopped,
        passed,
        failures,
        null,
        null,
        null,
        "",
        null,
        stopped == Status.TIMEOUT || stopped == Status.CRASHED);
  }

  static JobResult stoppedBy(Status status, String check, String message) {
    return stoppedBy(status, new Failure(check, message));
  }

  static JobResult stoppedBy(Status status, Failure failure) {
    return new JobResult(status, List.of(), List.of(failure));
  }

  JobResult with(Explanation found, Coverage measured) {
    return new JobResult(stopped, passed, failures, found, measured, suite, printed, drawn, last);
  }

  /** Puts a reason for stopping on the check that was under way. */
  JobResult stoppedBy(Status status, String message) {
    if (stopped == null) {
      return asLast();
    }
    List<Failure> all = new ArrayList<>(failures);
    all.set(0, new Failure(all.get(0).check(), message, all.get(0).output(), null));
    return new JobResult(status, passed, all);
  }

  JobResult showing(String output, String json) {
    return new JobResult(
        stopped, passed, failures, explanation, coverage, suite, output, json, last);
  }

  JobResult asLast() {
    return new JobResult(
        stopped, passed, failures, explanation, coverage, suite, printed, drawn, true);
  }
}
