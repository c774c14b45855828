package descent.runner;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A worker's answer to a {@link Job}, as one line of JSON.
 *
 * @param stopped why the checks did not all run, or null if they did
 * @param failures led by the reason for stopping, if there is one
 * @param readings taken only after a failure
 * @param coverage null unless it was measured
 * @param last whether the worker is unfit for another job
 */
record JobResult(
    Status stopped,
    List<String> passed,
    List<Failure> failures,
    Map<String, Reading> readings,
    Coverage coverage,
    boolean last) {
  JobResult(Status stopped, List<String> passed, List<Failure> failures) {
    this(
        stopped,
        passed,
        failures,
        Map.of(),
        null,
        stopped == Status.TIMEOUT || stopped == Status.CRASHED);
  }

  static JobResult stoppedBy(Status status, String check, String message) {
    return new JobResult(status, List.of(), List.of(new Failure(check, message)));
  }

  JobResult with(Map<String, Reading> taken, Coverage measured) {
    return new JobResult(stopped, passed, failures, taken, measured, last);
  }

  /** Puts a reason for stopping on the check that was under way. */
  JobResult stoppedBy(Status status, String message) {
    if (stopped == null) {
      return asLast();
    }
    List<Failure> all = new ArrayList<>(failures);
    all.set(0, new Failure(all.get(0).check(), message, all.get(0).output()));
    return new JobResult(status, passed, all);
  }

  JobResult asLast() {
    return new JobResult(stopped, passed, failures, readings, coverage, true);
  }
}
