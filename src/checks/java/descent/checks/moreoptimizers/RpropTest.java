package descent.checks.moreoptimizers;

import descent.checks.support.Gradients;
import descent.checks.support.Kinds.Fraction;
import descent.checks.support.Kinds.Rate;
import descent.checks.support.Kinds.Slope;
import descent.checks.support.Laws;
import descent.checks.support.RuleChecks;
import descent.checks.support.Walk;
import descent.core.Optimizer;
import descent.moreoptimizers.Rprop;
import descent.rules.Setting;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class RpropTest extends RuleChecks implements Laws.StaysAtRest, Laws.ActsOnEachParameterAlone {
  RpropTest() {
    super(
        """
        s starts at η
        a = g·p
        k = if a > 0 then etaplus else if a < 0 then etaminus else 1
        s ← min(max(k·s, minStep), maxStep)
        p ← if a < 0 then 0 else g
        θ ← θ − s·sign(p)
        """,
        new Setting("etaminus", "etaminus", 0.5, "(0, 1)"),
        new Setting("etaplus", "etaplus", 1.2, "(1, inf)"),
        new Setting("minStep", "minStep", 1e-6, "[0, inf)"),
        new Setting("maxStep", "maxStep", 50.0, "(0, inf)"));
  }

  @Override
  protected Optimizer create(int dimension, double... settings) {
    return new Rprop(dimension, settings[0], settings[1], settings[2], settings[3]);
  }

  @Test
  @Override
  public void takes_the_three_steps_of_a_small_example() {
    double[] settings = {0.5, 2, 0.01, 1}; // etaminus, etaplus, minStep, maxStep
    double[] gradients = {2, 4, -1};
    double[] thetas = {
      // Step 1: a = 0, k = 1, s = 0.1, p = 2
      0.9,
      // Step 2: a = 8, k = 2, s = 0.2, p = 4
      0.7,
      // Step 3: a = -4, k = 0.5, s = 0.1, p = 0
      0.7,
    };
    expectSteps(settings, /* start= */ 1, /* rate= */ 0.1, gradients, thetas);
  }

  @Override
  protected Optional<String> oracle() {
    return Optional.of("rprop");
  }

  @Property(tries = 30)
  void on_a_steady_slope_of_any_size_the_steps_grow_until_they_reach_the_bound(
      @ForAll @Slope double slope, @ForAll @Rate double rate) {
    for (double size : new double[] {1e-30, 1, 1e30}) {
      Walk.of(new Rprop(1, 0.5, 2, 1e-6, 50), Gradients.constant(size * slope, 15), rate)
          .expectFalls((t, j) -> Math.signum(slope) * Math.min(rate * Math.pow(2, t - 1), 50));
    }
  }

  /** With the signs + − + − …, every other step is a flip, and waits. */
  @Property(tries = 30)
  void flips_shrink_the_steps_until_they_reach_the_bound(@ForAll @Fraction double etaminus) {
    Gradients zigzag = Gradients.of(1, -1, 1, -1, 1, -1, 1, -1, 1);
    Walk.of(new Rprop(1, etaminus, 1.2, 0.1, 50), zigzag, 1)
        .expectFalls((t, j) -> t % 2 == 0 ? 0 : Math.max(Math.pow(etaminus, (t - 1) / 2.0), 0.1));
  }

  @Property(tries = 30)
  void only_the_first_rate_counts(@ForAll Gradients gradients, @ForAll @Rate double later) {
    int dimension = gradients.dimension();
    Walk steady = Walk.of(new Rprop(dimension, 0.5, 1.2, 0, 50), gradients, 0.1).expectToSetOff();
    Walk.of(new Rprop(dimension, 0.5, 1.2, 0, 50), gradients, t -> t == 1 ? 0.1 : later)
        .expectOwnFalls("when the rate changes", "at the first rate", steady::fall);
  }
}
