package descent.checks.training;

import static descent.checks.support.Expect.differing;
import static descent.checks.support.Expect.expectClose;
import static descent.checks.support.Expect.tolerance;

import descent.checks.support.Checks;
import descent.checks.support.Golden;
import descent.checks.support.Gradients;
import descent.checks.support.Kinds.Rate;
import descent.checks.support.Numbers;
import descent.core.Schedule;
import descent.training.BoldDriver;
import java.util.Arrays;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class BoldDriverTest extends Checks {
  @Test
  void speeds_up_after_a_fall_and_halves_after_a_rise() {
    double[] losses = {9, 8, 10, 7};
    // The loss falls, rises and falls, so the rates are 1, 1·1.1, 1.1/2 and 0.55·1.1.
    expectRates(1, losses, new double[] {1, 1.1, 0.55, 0.605});
  }

  @Test
  void compares_with_the_previous_loss_and_takes_no_change_as_no_rise() {
    for (Golden golden : Golden.all("bold-driver")) {
      expectRates(golden.number("rate"), golden.vector("losses"), golden.vector("rates"));
    }
  }

  @Property
  void the_rate_counts_the_rises_and_falls_of_its_own_run(
      @ForAll Gradients losses, @ForAll @Rate double first) {
    Schedule driver = new BoldDriver(first);
    Schedule other = new BoldDriver(7);
    int rises = 0;
    for (int t = 1; t <= losses.steps(); t++) {
      rises += t > 1 && losses.at(t, 0) > losses.at(t - 1, 0) ? 1 : 0;
      other.rate(t, 1000);
      double expected = first * Math.pow(0.5, rises) * Math.pow(1.1, t - 1 - rises);
      expectClose("The rate at step " + t, driver.rate(t, losses.at(t, 0)), expected);
    }
  }

  /** On J = θ²/2 the loss rises just when η > 2, so the rate ends up cycling between 1 and 2.2. */
  @Property(tries = 30)
  void recovers_from_a_rate_far_too_large_or_too_small(
      @ForAll @IntRange(min = -9, max = 4) int powerOfTen) {
    Schedule driver = new BoldDriver(3 * Math.pow(10, powerOfTen));
    double theta = 1;
    for (int t = 1; t <= 500 && Math.abs(theta) > 1e-6; t++) {
      theta -= driver.rate(t, theta * theta / 2) * theta;
    }
    expectClose("θ within 500 steps on J = θ²/2", theta, 0, 1e-6);
  }

  private static void expectRates(double first, double[] losses, double[] expected) {
    Schedule driver = new BoldDriver(first);
    double[] rates = new double[losses.length];
    Arrays.setAll(rates, i -> driver.rate(i + 1, losses[i]));
    expectClose(
        () ->
            "The rates for the losses "
                + Numbers.show(losses, 14)
                + firstWrong(losses, rates, expected),
        rates,
        expected);
  }

  private static String firstWrong(double[] losses, double[] rates, double[] expected) {
    int i = differing(rates, expected, tolerance(expected)).findFirst().orElseThrow();
    if (i == 0) {
      return "\nYours are wrong in step 1 already.";
    }
    String change =
        losses[i] > losses[i - 1] ? "rose" : losses[i] < losses[i - 1] ? "fell" : "stayed the same";
    return "\nYours first go wrong in step " + (i + 1) + ", where the loss " + change + ".";
  }
}
