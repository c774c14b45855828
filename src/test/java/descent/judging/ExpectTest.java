package descent.judging;

import static descent.checks.support.Expect.expectClose;
import static descent.checks.support.Yours.yours;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import org.junit.jupiter.api.Test;

/** What a failure says of how two results differ. */
class ExpectTest {
  private static final double[] EXPECTED = {1, -2, 0, 4};

  /** Returns the lines after the two arrays. */
  private static String remarks(double... actual) {
    String message = catchThrowable(() -> expectClose("g", actual, EXPECTED)).getMessage();
    return String.join(" ", message.lines().skip(3).toList());
  }

  @Test
  void names_the_entries_that_differ_unless_all_do() {
    assertThat(remarks(1, -2, 7, 4)).isEqualTo("Only entry [2] differs.");
    assertThat(remarks(3, -2, 0, Double.NaN)).isEqualTo("Only entries [0], [3] differ.");
    assertThat(remarks(5, 5, 5, 5)).isEmpty();
    assertThat(remarks(1, -2)).isEqualTo("Yours has a length of 2, not 4.");
  }

  @Test
  void names_a_multiple_only_if_every_entry_has_it() {
    assertThat(remarks(2, -4, 0, 8)).endsWith("Yours is 2 times that.");
    assertThat(remarks(0.25, -0.5, 0, 1)).endsWith("Yours is 1/4 of that.");
    assertThat(remarks(-1, 2, 0, -4)).endsWith("Yours is the negative of that.");
    assertThat(remarks(2, -4, 1, 8)).isEmpty();
    assertThat(remarks(0, 0, 0, 0)).doesNotContain("Yours");
  }

  @Test
  void says_when_only_later_digits_are_wrong() {
    assertThat(remarks(1.00000001, -2, 0, 4)).contains("to 6 digits");
    assertThat(remarks(1.001, -2, 0, 4)).doesNotContain("digits");
  }

  @Test
  void shows_neither_of_a_students_two_results_as_expected() {
    assertThat(
            catchThrowable(
                () -> yours("rise", Double.NaN).expectToMatch(yours("slope", Double.NaN))))
        .hasMessage(
            "These two results of yours should agree.\n  your rise   NaN\n  your slope  NaN");
  }
}
