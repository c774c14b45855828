package descent.runner;

import java.util.List;

/**
 * A worker's answer to a {@link Job}, as one line of JSON.
 *
 * @param stopped why the checks did not all run, or null if they did
 * @param failures led by the reason for stopping, if there is one
 * @param last whether the worker is unfit for another job
 */
record JobResult(Status stopped, List<String> passed, List<Failure> failures, boolean last) {
  static JobResult stoppedBy(Status status, String check, String message) {
    boolean last = status == Status.TIMEOUT || status == Status.CRASHED;
    return new JobResult(status, List.of(), List.of(new Failure(check, message)), last);
  }

  JobResult asLast() {
    return new JobResult(stopped, passed, failures, true);
  }
}
