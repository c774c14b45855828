package descent.runner;

import java.util.List;

/**
 * A worker's answer to a {@link Job}, as one line of JSON.
 *
 * @param stopped why the checks did not all run, or null if they did
 * @param failures led by the reason for stopping, if there is one
 */
record JobResult(Status stopped, List<String> passed, List<Failure> failures) {
  static JobResult stoppedBy(Status status, String check, String message) {
    return new JobResult(status, List.of(), List.of(new Failure(check, message)));
  }

  /** Says whether the worker ends itself after this answer. */
  boolean fatal() {
    return stopped == Status.TIMEOUT || stopped == Status.CRASHED;
  }
}
