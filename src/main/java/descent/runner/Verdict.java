package descent.runner;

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
  public boolean solved() {
    return status == Status.PASSED;
  }

  /** Returns the diagnosis or, failing that, the observation. */
  public Optional<String> insight() {
    return Optional.ofNullable(diagnosis == null ? observation : diagnosis.message());
  }
}
