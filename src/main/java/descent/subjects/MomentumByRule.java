package descent.subjects;

import descent.core.Objective;
import descent.core.Optimizer;
import descent.rules.Rule;
import descent.rules.Run;
import descent.rules.Setting;
import java.util.List;

/** Momentum, run from the lines of its rule, so that it gives no exercise's Java away. */
public final class MomentumByRule implements Optimizer {
  public static final Rule RULE =
      Rule.parse(
          """
          v ← γv + ηg
          θ ← θ − v
          """,
          List.of(new Setting("gamma", "γ", 0.9, "[0, 1)")));

  private final Run run;

  public MomentumByRule(int dimension, double gamma) {
    run = new Run(RULE, dimension, gamma);
  }

  @Override
  public void step(double[] theta, Objective objective, double learningRate) {
    run.step(theta, objective::gradient, learningRate);
  }
}
