package descent.conditioning;

import descent.core.Objective;

/*
 * Momentum, tuned
 *
 * Let a quadratic loss curve by between μ and L, and let κ = L/μ. At its best
 * rate, descent shrinks the error by only (κ − 1)/(κ + 1) a step, and so needs
 * about κ steps. Momentum, set just so, needs about √κ:
 *
 *     γ = ((√κ − 1) / (√κ + 1))²
 *     η = 4 / (√L + √μ)²
 *
 *     v ← γv + ηg        for each parameter, with v = 0 at first
 *     θ ← θ − v
 *
 * Every direction then shrinks at the same pace, √γ a step. For κ = 10,000 that
 * is a hundred times fewer steps. The promise is only for quadratics: on other
 * losses these settings can circle for ever.
 *
 * Along one curvature, the error goes as the powers of a quadratic's two roots.
 * These settings, which you derive in `rates`, make them equal at μ and at L.
 */
public final class TunedMomentum {
  private TunedMomentum() {}

  /** Returns γ, given L and μ. */
  public static double momentum(double largest, double smallest) {
    double root = Math.sqrt(largest / smallest); // √κ = √(L/μ)
    return Math.pow((root - 1) / (root + 1), 2); // γ = ((√κ − 1) / (√κ + 1))²
  }

  /** Returns η, given L and μ. */
  public static double rate(double largest, double smallest) {
    return 4 / Math.pow(Math.sqrt(largest) + Math.sqrt(smallest), 2); // η = 4 / (√L + √μ)²
  }

  /** Takes this many steps with those settings, moving theta in place. */
  public static void minimize(
      double[] theta, Objective objective, double largest, double smallest, int steps) {
    double gamma = momentum(largest, smallest);
    double eta = rate(largest, smallest);
    double[] velocity = new double[theta.length];
    for (int t = 0; t < steps; t++) {
      double[] g = objective.gradient(theta);
      for (int j = 0; j < theta.length; j++) {
        velocity[j] = gamma * velocity[j] + eta * g[j]; // v ← γv + ηg
        theta[j] -= velocity[j]; // θ ← θ − v
      }
    }
  }
}
