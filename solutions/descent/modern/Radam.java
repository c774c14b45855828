package descent.modern;

import descent.core.Objective;
import descent.core.Optimizer;
import descent.core.Require;

/*
 * RAdam
 *
 * In the first steps Adam's v rests on a few gradients, so a tiny one can cause
 * a full step. ρ estimates how many gradients v rests on. RAdam does not adapt
 * until there are over 5, and then fades the adapting in by √q:
 *
 *     t ← t + 1
 *     R = 2 / (1 − β₂) − 1
 *     ρ = R − 2tβ₂ᵗ / (1 − β₂ᵗ)
 *     q = (ρ − 4)(ρ − 2)R / ((R − 4)(R − 2)ρ)
 *     m ← β₁m + (1 − β₁)g
 *     v ← β₂v + (1 − β₂)g²
 *     m̂ = m / (1 − β₁ᵗ)
 *     a = if ρ > 5 then √(q(1 − β₂ᵗ)) / (√v + ε) else 1
 *     θ ← θ − ηa·m̂
 *
 * firstMoment is m, and secondMoment is v. R is the limit of ρ. q is the
 * variance that 1/√v will end with, over the one that it has now, so √q keeps
 * the steps' spread level. That variance is finite only for ρ over 4.
 */
public final class Radam implements Optimizer {
  private final double beta1;
  private final double beta2;
  private final double epsilon;
  private final double[] firstMoment;
  private final double[] secondMoment;
  private int t;

  public Radam(int dimension, double beta1, double beta2, double epsilon) {
    this.beta1 = Require.decay("beta1", beta1);
    this.beta2 = Require.decay("beta2", beta2);
    this.epsilon = Require.positive("epsilon", epsilon);
    this.firstMoment = new double[Require.atLeastOne("dimension", dimension)];
    this.secondMoment = new double[dimension];
  }

  @Override
  public void step(double[] theta, Objective objective, double learningRate) {
    double[] g = objective.gradient(theta);
    t++;
    double correction = 1 - Math.pow(beta2, t);
    // R = 2 / (1 − β₂) − 1
    double limit = 2 / (1 - beta2) - 1;
    // ρ = R − 2tβ₂ᵗ / (1 − β₂ᵗ)
    double rho = limit - 2 * t * Math.pow(beta2, t) / correction;
    // q = (ρ − 4)(ρ − 2)R / ((R − 4)(R − 2)ρ)
    double q = (rho - 4) * (rho - 2) * limit / ((limit - 4) * (limit - 2) * rho);
    for (int j = 0; j < theta.length; j++) {
      // m ← β₁m + (1 − β₁)g
      firstMoment[j] = beta1 * firstMoment[j] + (1 - beta1) * g[j];
      // v ← β₂v + (1 − β₂)g²
      secondMoment[j] = beta2 * secondMoment[j] + (1 - beta2) * g[j] * g[j];
      // m̂ = m / (1 − β₁ᵗ)
      double mHat = firstMoment[j] / (1 - Math.pow(beta1, t));
      // a = if ρ > 5 then √(q(1 − β₂ᵗ)) / (√v + ε) else 1
      double a = rho > 5 ? Math.sqrt(q * correction) / (Math.sqrt(secondMoment[j]) + epsilon) : 1;
      // θ ← θ − ηa·m̂
      theta[j] -= learningRate * a * mHat;
    }
  }
}
