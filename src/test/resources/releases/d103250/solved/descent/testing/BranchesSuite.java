package descent.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import descent.core.Schedule;
import descent.subjects.Given;
import org.junit.jupiter.api.Test;

/*
 * Test every branch
 *
 * Given.plateau(rate, factor, patience, floor) returns a Schedule. Call its
 * rate(step, loss) once for each step. Its code is in
 * src/main/java/descent/subjects/Plateau.java, and it does this:
 *
 *     a loss below the best so far is the new best, and sets the wait to 0
 *     any other loss adds 1 to the wait
 *     a wait of more than `patience` cuts the rate, and sets the wait to 0
 *     a cut multiplies the rate by `factor`, but stops at `floor`
 *
 * The call that cuts the rate already returns the new one, right to 12 digits.
 *
 * First write examples until every line has run, and every `if` has gone both
 * ways. The verdict shows what is missing. Then see how many mistakes remain.
 *
 * Coverage tells you what you have not tested. It cannot tell you what you
 * have: `<` and `<=` run the same lines, and so do a reset and a lost reset.
 * For each comparison, test the value at which it turns, and what comes next.
 */
public final class BranchesSuite {
  @Test
  void the_rate_is_cut_when_patience_runs_out() {
    // After each cut, the wait starts again.
    expectRates(new double[] {5, 6, 7, 8, 9}, 1, 1, 0.5, 0.5, 0.25);
  }

  @Test
  void the_last_cut_stops_at_the_floor() {
    expectRates(new double[] {5, 6, 6, 6, 6, 6, 6}, 1, 1, 0.5, 0.5, 0.25, 0.25, 0.2);
  }

  @Test
  void a_tie_is_no_improvement() {
    expectRates(new double[] {5, 5, 5}, 1, 1, 0.5);
  }

  @Test
  void a_new_best_starts_the_wait_again() {
    expectRates(new double[] {5, 6, 4, 6, 6}, 1, 1, 1, 1, 0.5);
  }

  @Test
  void only_beating_the_best_counts() {
    expectRates(new double[] {5, 8, 7}, 1, 1, 0.5);
  }

  /** The rate starts at 1, and halves on the second bad step, down to 0.2. */
  private static void expectRates(double[] losses, double... expected) {
    Schedule schedule = Given.plateau(1, 0.5, 1, 0.2);
    double[] rates = new double[losses.length];
    for (int i = 0; i < losses.length; i++) {
      rates[i] = schedule.rate(i + 1, losses[i]);
    }
    assertThat(rates).containsExactly(expected, within(1e-12));
  }
}
