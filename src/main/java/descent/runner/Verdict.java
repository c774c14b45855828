package descent.runner;

import java.util.List;

/**
 * The result of checking one exercise.
 *
 * @param total all of its checks, whether or not they got to run
 * @param failures the most basic first
 */
public record Verdict(String id, Status status, int passed, int total, List<Failure> failures) {
  public boolean solved() {
    return status == Status.PASSED;
  }
}
