package descent.checks.training;

import static descent.checks.support.Expect.about;
import static descent.checks.support.Expect.expectAtMost;
import static descent.checks.support.Expect.expectClose;

import descent.checks.support.Checks;
import descent.checks.support.Fit;
import descent.checks.support.Golden;
import descent.checks.support.Kinds.Fraction;
import descent.checks.support.Kinds.Rate;
import descent.checks.support.Kinds.Slope;
import descent.core.Schedule;
import descent.training.Decay;
import java.util.function.DoubleFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.math3.stat.StatUtils;
import org.junit.jupiter.api.Test;

class DecayTest extends Checks {
  @Test
  void inverse_root_divides_the_first_rate_by_the_root_of_the_step() {
    // 6/√1, 6/√2, 6/√3 and 6/√4
    double[] rates = {6, 4.242640687119285, 3.4641016151377544, 3};
    expectRates("inverseRoot", Decay::inverseRoot, 6, rates);
    expectALongRun("inverseRoot", Decay::inverseRoot);
  }

  @Test
  void inverse_divides_the_first_rate_by_the_step() {
    // 6/1, 6/2, 6/3 and 6/4
    double[] rates = {6, 3, 2, 1.5};
    expectRates("inverse", Decay::inverse, 6, rates);
    expectALongRun("inverse", Decay::inverse);
  }

  @Property(tries = 30)
  void the_rate_keeps_decaying_whatever_the_loss(
      @ForAll @Rate double first, @ForAll @Slope double loss) {
    Schedule root = Decay.inverseRoot(first);
    Schedule inverse = Decay.inverse(first);
    for (int t = 1; t <= 100_000; t *= 10) {
      expectClose(
          "inverseRoot's rate times √t at step " + t, root.rate(t, loss) * Math.sqrt(t), first);
      expectClose("inverse's rate times t at step " + t, inverse.rate(t, loss) * t, first);
    }
  }

  /** The closed form of an intercept alone is the mean, and the rate ½/t keeps a running mean. */
  @Property
  void at_half_over_t_one_pass_of_single_rows_lands_on_the_closed_form(@ForAll Fit fit) {
    double[] y = fit.data().y();
    Schedule schedule = Decay.inverse(0.5);
    expectClose(
        "The intercept fitted to y", descend(100, y, y.length, schedule), StatUtils.mean(y));
  }

  /** Targets 1 and −1 throw θ from side to side, by up to twice the rate, about the minimum 0. */
  @Property(tries = 20)
  void a_decaying_rate_sinks_below_the_noise_floor_of_a_constant_one(
      @ForAll @Fraction double share) {
    double first = 0.25 + share / 4;
    double[] y = {1, -1};
    double floor = Math.abs(descend(0, y, 2500, Schedule.constant(first)));
    double decayed = Math.abs(descend(1, y, 2500, Decay.inverseRoot(first)));
    expectAtMost("The distance from the minimum after 2500 rows", decayed, floor / 25);
  }

  /** Fits an intercept by SGD on one row at a time, in turn. */
  private static double descend(double start, double[] y, int steps, Schedule schedule) {
    double theta = start;
    for (int t = 1; t <= steps; t++) {
      double r = theta - y[(t - 1) % y.length];
      theta -= schedule.rate(t, r * r) * 2 * r;
    }
    return theta;
  }

  private static void expectRates(
      String name, DoubleFunction<Schedule> create, double first, double[] expected) {
    Schedule schedule = create.apply(first);
    for (int t = 1; t <= expected.length; t++) {
      expectClose(about("%s(%s) at step %s", name, first, t), schedule.rate(t, 5), expected[t - 1]);
    }
  }

  private static void expectALongRun(String name, DoubleFunction<Schedule> create) {
    Golden golden = Golden.of("decay", "long");
    expectRates(name, create, golden.number("rate"), golden.vector(name));
  }
}
