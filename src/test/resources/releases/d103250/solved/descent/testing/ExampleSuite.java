package descent.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import descent.core.Objective;
import descent.core.Optimizer;
import descent.subjects.Given;
import org.junit.jupiter.api.Test;

/*
 * Test by example
 *
 * Now you write the tests. They must be valid (pass on several right versions),
 * thorough (fail on several wrong ones) and covering (run every line and branch
 * of the code under test, in src/main/java/descent/subjects). Add all you like.
 *
 * Given.momentum(dimension, gamma) returns an Optimizer, with v = 0 at first:
 *
 *     v ← γv + ηg
 *     θ ← θ − v
 *
 * Work some steps on paper, and compare. Right versions round differently, so
 * never ask for equal doubles. They agree to 12 digits, so allow a tolerance:
 *
 *     double[] theta = {1};
 *     optimizer.step(theta, BOWL, 0.1);
 *     assertThat(theta[0]).isCloseTo(expected, within(1e-12));
 *
 * One step runs every line, and still catches nothing. Try it, and ask why.
 */
public final class ExampleSuite {
  /** Given: J(θ) = θ², so g = 2θ. */
  private static final Objective BOWL =
      new Objective() {
        @Override
        public double value(double[] theta) {
          return theta[0] * theta[0];
        }

        @Override
        public double[] gradient(double[] theta) {
          return new double[] {2 * theta[0]};
        }
      };

  @Test
  void takes_the_steps_that_were_worked_by_hand() {
    // Neither the usual 0.9, nor 0.5, at which γ and 1 − γ are the same.
    Optimizer momentum = Given.momentum(1, 0.8);
    double[] theta = {1};

    momentum.step(theta, BOWL, 0.1); // v = 0.1 × 2 = 0.2
    assertThat(theta[0]).isCloseTo(0.8, within(1e-12));

    momentum.step(theta, BOWL, 0.1); // v = 0.8 × 0.2 + 0.1 × 1.6 = 0.32
    assertThat(theta[0]).isCloseTo(0.48, within(1e-12));

    momentum.step(theta, BOWL, 0.1); // v = 0.8 × 0.32 + 0.1 × 0.96 = 0.352
    assertThat(theta[0]).isCloseTo(0.128, within(1e-12));
  }

  @Test
  void a_new_rate_applies_to_the_new_gradient_only() {
    Optimizer momentum = Given.momentum(1, 0.8);
    double[] theta = {1};

    momentum.step(theta, BOWL, 0.1); // v = 0.2, and θ = 0.8
    momentum.step(theta, BOWL, 0.25); // v = 0.8 × 0.2 + 0.25 × 1.6 = 0.56
    assertThat(theta[0]).isCloseTo(0.24, within(1e-12));
  }
}
