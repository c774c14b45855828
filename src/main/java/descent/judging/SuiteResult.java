package descent.judging;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What is found of a suite. Each of the three complaints is null where there is none.
 *
 * @param escaped describes one wrong version that the suite passes on
 * @param missed shows the lines of the code under test that did not wholly run
 * @param idle names the tests that were skipped, or is null
 * @param coverage of the code under test
 * @param rerun null if the suite has nothing that a {@link Recount} could count
 */
public record SuiteResult(
    SuiteScore score,
    String invalid,
    String escaped,
    String missed,
    String idle,
    Coverage coverage,
    Rerun rerun) {
  /** {@code draws} says whether any property was given generated inputs. */
  public record Rerun(Allowance limits, boolean draws) {}

  static final String NOT_JUDGED = "This is judged only once the suite is valid.";

  /** Returns the complaints in the order valid, thorough, covering. */
  public List<Optional<String>> complaints() {
    return Stream.of(invalid, escaped, missed).map(Optional::ofNullable).toList();
  }
}
