package descent.checks.modern;

import static descent.checks.support.Expect.expectThat;

import descent.checks.support.BriefRuleChecks;
import descent.checks.support.Gradients;
import descent.checks.support.Laws;
import descent.checks.support.Walk;
import descent.core.Optimizer;
import descent.modern.AmsGrad;
import descent.rules.Setting;
import java.util.Optional;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class AmsGradTest extends BriefRuleChecks implements Laws.OfPlainDescent {
  AmsGradTest() {
    super(
        """
        t ← t + 1
        m ← β₁m + (1 − β₁)g
        v ← β₂v + (1 − β₂)g²
        u ← max(u, v)
        m̂ = m / (1 − β₁ᵗ)
        û = u / (1 − β₂ᵗ)
        θ ← θ − ηm̂ / (√û + ε)
        """,
        new Setting("beta1", "β₁", 0.9, "[0, 1)"),
        new Setting("beta2", "β₂", 0.999, "[0, 1)"),
        new Setting("epsilon", "ε", 1e-8, "(0, inf)"));
  }

  @Override
  protected Optimizer create(int dimension, double... settings) {
    return new AmsGrad(dimension, settings[0], settings[1], settings[2]);
  }

  @Test
  @Override
  public void takes_the_three_steps_of_a_small_example() {
    double[] settings = {0.5, 0.75, 1e-8}; // β₁, β₂, ε
    double[] gradients = {2, 4, -1};
    double[] thetas = {
      // Step 1: m = 1, v = 1, u = 1, m̂ = 2, û = 4
      0.9000000005,
      // Step 2: m = 2.5, v = 4.75, u = 4.75, m̂ = 3.3333, û = 10.857
      0.7988371710292,
      // Step 3: m = 0.75, v = 3.8125, u = 4.75, m̂ = 0.85714, û = 8.2162
      0.7689339976368,
    };
    expectSteps(settings, /* start= */ 1, /* rate= */ 0.1, gradients, thetas);
  }

  @Override
  protected Optional<String> oracle() {
    return Optional.of("amsgrad");
  }

  /** The gradients 4, −1, −1 add up to 2 in every round, so the loss falls as θ does. */
  @Test
  void goes_the_right_way_where_adam_goes_the_wrong_way() {
    Gradients rounds =
        Gradients.of(IntStream.range(0, 90).mapToDouble(t -> t % 3 == 0 ? 4 : -1).toArray());
    Walk walk = Walk.of(new AmsGrad(1, 0, 0.05, 1e-8), rounds, 0.1);
    double yours = 0;
    double adams = 0;
    double v = 0;
    for (int t = 1; t <= rounds.steps(); t++) {
      double g = rounds.at(t, 0);
      v = 0.05 * v + 0.95 * g * g;
      adams -= 0.1 * g / Math.sqrt(v / (1 - Math.pow(0.05, t)));
      yours -= walk.fall(t, 0);
    }
    expectThat(
        yours < -1 && adams > 1,
        "θ should fall. Adam's rises to %s, and yours ends at %s.",
        adams,
        yours);
  }

  /** With both betas at 0, v is just g², which leaves the maximum on its own. */
  @Property
  void the_largest_gradient_so_far_sets_the_scale(@ForAll Gradients g) {
    Walk.of(new AmsGrad(g.dimension(), 0, 0, 1), g, 1)
        .expectFalls(
            (t, j) ->
                g.at(t, j)
                    / (1
                        + IntStream.rangeClosed(1, t)
                            .mapToDouble(s -> Math.abs(g.at(s, j)))
                            .max()
                            .orElseThrow()));
  }
}
