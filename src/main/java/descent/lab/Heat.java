package descent.lab;

import descent.core.Contest;
import descent.core.Objective;
import descent.core.Racer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;

/**
 * One optimizer on one seed's problem, tuned.
 *
 * @param finalLosses one for each of the {@link #RATES}; infinite for a run that diverged
 * @param losses after each step at the best rate
 */
public record Heat(
    Circuit circuit, Racer racer, int seed, double[] finalLosses, double rate, double[] losses) {
  public static final List<Double> RATES =
      List.of(3e-4, 1e-3, 3e-3, 0.01, 0.03, 0.1, 0.3, 1.0, 3.0, 10.0);
  public static final int STEPS = 300;

  /** Tries every rate, with the parts of whichever tree it is given. */
  public static Heat of(
      Contest parts, Circuit circuit, Racer racer, int seed, Runnable afterEachRun) {
    Objective objective = circuit.objective(parts, seed);
    Map<Double, double[]> runs = new HashMap<>();
    for (double rate : RATES) {
      runs.put(
          rate,
          parts.run(circuit.start(seed), objective, circuit.optimizer(parts, racer), rate, STEPS));
      afterEachRun.run();
    }
    double[] rates = RATES.stream().mapToDouble(Double::doubleValue).toArray();
    DoubleUnaryOperator last = rate -> runs.get(rate)[STEPS - 1];
    double[] finalLosses =
        Arrays.stream(rates)
            .map(last)
            .map(loss -> Double.isNaN(loss) ? Double.POSITIVE_INFINITY : loss)
            .toArray();
    double best = parts.bestRate(rates, last);
    return new Heat(circuit, racer, seed, finalLosses, best, runs.get(best));
  }

  public double finalLoss() {
    return losses[STEPS - 1];
  }
}
