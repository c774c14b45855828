package descent.checks.support;

import static descent.checks.support.Expect.expectAtMost;
import static descent.checks.support.Expect.expectClose;
import static descent.checks.support.Expect.expectThat;

import descent.checks.support.Kinds.Rate;
import descent.checks.support.Kinds.Slope;
import descent.core.Optimizer;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.math3.util.MathArrays;

/**
 * Properties that many optimizers have, but not all. A class of checks implements those that are
 * theorems for its rule.
 */
public interface Laws {
  /** Returns the optimizer, with settings that keep its steps near those of plain descent. */
  Optimizer tamed(int dimension);

  /** All four, for a rule whose tamed steps are within a small factor of plain descent's. */
  interface OfPlainDescent extends StaysAtRest, SharesNothing, ActsOnEachParameterAlone, Descends {}

  /** Not for a rule that adds noise, or decays θ towards anywhere but 0. */
  interface StaysAtRest extends Laws {
    @Property(tries = 30)
    default void stays_at_rest_until_there_is_a_gradient(
        @ForAll @Slope double slope, @ForAll @Rate double rate) {
      Walk walk = Walk.of(tamed(1), Gradients.of(0, 0, slope), rate);
      expectClose("The change in θ on a first gradient of 0", -walk.fall(1, 0), 0, 0);
      expectClose("The change in θ on a second gradient of 0", -walk.fall(2, 0), 0, 0);
      expectThat(walk.fall(3, 0) * slope > 0, "Then θ should move against the gradient %s.", slope);
    }
  }

  /** For any rule whose first step from θ = 0 goes against the gradient. */
  interface SharesNothing extends Laws {
    @Property(tries = 50)
    default void two_optimizers_share_nothing(@ForAll Gradients gradients) {
      int dimension = gradients.dimension();
      Walk alone = Walk.of(tamed(dimension), gradients, 0.1).expectToSetOff();
      Optimizer first = tamed(dimension);
      Optimizer second = tamed(dimension);
      Optimizer interrupted =
          (theta, objective, rate) -> {
            second.step(new double[dimension], gradients.times(-3).objective(1), 2 * rate);
            first.step(theta, objective, rate);
          };
      Walk.of(interrupted, gradients, 0.1)
          .expectOwnFalls("beside a second optimizer", "alone", alone::fall);
    }
  }

  /** Not for a rule that couples the parameters, as clipping by the norm does. */
  interface ActsOnEachParameterAlone extends Laws {
    @Property(tries = 50)
    default void each_parameter_moves_as_it_would_alone(@ForAll Gradients gradients) {
      List<Walk> alone = new ArrayList<>();
      for (int j = 0; j < gradients.dimension(); j++) {
        alone.add(Walk.of(tamed(1), gradients.only(j), 0.1).expectToSetOff());
      }
      Walk.of(tamed(gradients.dimension()), gradients, 0.1)
          .expectOwnFalls(
              "beside other parameters", "alone", (step, j) -> alone.get(j).fall(step, 0));
    }
  }

  /** Not for sign steps, which never settle, nor for weight decay, which moves the minimum. */
  interface Descends extends Laws {
    /** Small enough for a tamed rule, on a loss with L = 1. */
    double SAFE_RATE = 0.25;

    /** A step of c·g lowers such a loss by at least c(1 − c/2)‖g‖², and here ⅛ ≤ c ≤ ⅜. */
    @Property(tries = 50)
    default void a_small_first_step_lowers_a_convex_loss(@ForAll Valley loss) {
      double[] theta = new double[loss.dimension()];
      double before = loss.value(theta);
      double slope = MathArrays.safeNorm(loss.gradient(theta));
      tamed(loss.dimension()).step(theta, loss, SAFE_RATE);
      expectAtMost("The loss after one step", loss.value(theta), before - slope * slope / 10);
    }

    /** Every step shrinks the error by a few percent, so 800 of them leave only rounding. */
    @Property(tries = 10)
    default void converges_to_the_closed_form_when_tamed(@ForAll Bowl bowl) {
      Optimizer optimizer = tamed(bowl.dimension());
      double[] theta = bowl.start();
      for (int step = 0; step < 800; step++) {
        optimizer.step(theta, bowl.objective(), SAFE_RATE);
      }
      expectClose("θ after 800 steps, against (XᵀX)⁻¹Xᵀy", theta, bowl.minimum(), 1e-8);
    }
  }
}
