package descent.subjects;

import descent.core.Objective;
import descent.core.Optimizer;
import descent.rules.Rule;
import descent.rules.Run;
import descent.rules.Setting;
import java.util.List;

/** Adam, run from the lines of its rule, so that it gives no exercise's Java away. */
public final class AdamByRule implements Optimizer {
  public static final Rule RULE =
      Rule.parse(
          """
          t ← t + 1
          m ← β₁m + (1 − β₁)g
          v ← β₂v + (1 − β₂)g²
          m̂ = m / (1 − β₁ᵗ)
          v̂ = v / (1 − β₂ᵗ)
          θ ← θ − ηm̂ / (√v̂ + ε)
          """,
          List.of(
              new Setting("beta1", "β₁", 0.9, "[0, 1)"),
              new Setting("beta2", "β₂", 0.999, "[0, 1)"),
              new Setting("epsilon", "ε", 1e-8, "(0, inf)")));

  private final Run run;

  public AdamByRule(int dimension, double beta1, double beta2, double epsilon) {
    run = new Run(RULE, dimension, beta1, beta2, epsilon);
  }

  @Override
  public void step(double[] theta, Objective objective, double learningRate) {
    run.step(theta, objective::gradient, learningRate);
  }
}
