package descent.search;

import descent.core.Require;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;

/*
 * Simulated annealing
 *
 * Descent ends in whichever valley it starts in. To get out you must sometimes
 * go uphill: often while the temperature T is high, and seldom once it has
 * cooled. From θ = start and T = firstTemperature, in each step:
 *
 *     candidate = a copy of θ, nudged
 *     Δ = J(candidate) − J(θ)
 *     θ ← candidate                     if Δ ≤ 0, or else with chance exp(−Δ/T)
 *     T ← cooling · T                   whether or not θ moved
 *
 * The walk may end anywhere, so return the best θ seen, the start included.
 *
 * nudge.accept(point) changes a point in place, and loss.applyAsDouble(point)
 * gives J. Leave the start array as you found it.
 */
public final class Annealing {
  private final double firstTemperature;
  private final double cooling;
  private final Random random;

  public Annealing(double firstTemperature, double cooling, Random random) {
    this.firstTemperature = Require.positive("firstTemperature", firstTemperature);
    this.cooling = Require.decay("cooling", cooling);
    this.random = random;
  }

  /** Tries this many candidates, and returns the best θ seen. */
  public double[] minimize(
      ToDoubleFunction<double[]> loss, double[] start, Consumer<double[]> nudge, int steps) {
    double[] theta = start.clone();
    double[] best = theta;
    double temperature = firstTemperature;
    for (int step = 0; step < steps; step++) {
      double[] candidate = theta.clone();
      nudge.accept(candidate);
      double rise = loss.applyAsDouble(candidate) - loss.applyAsDouble(theta); // Δ = the rise in J
      if (rise <= 0 || random.nextDouble() < Math.exp(-rise / temperature)) {
        theta = candidate; // θ ← candidate
      }
      if (loss.applyAsDouble(theta) < loss.applyAsDouble(best)) {
        best = theta;
      }
      temperature *= cooling; // T ← cooling · T
    }
    return best;
  }
}
