package descent.checks.losses;

import descent.diagnosis.Probe;
import descent.diagnosis.Readings;
import descent.losses.NumericalGradient;
import java.util.Arrays;
import java.util.function.ToDoubleFunction;

public final class NumericalGradientProbe implements Probe {
  @Override
  public Readings read() {
    ToDoubleFunction<double[]> loss = at -> Math.exp(at[0]) * at[1] * at[1] * at[1];
    return new Readings()
        .numbers(
            "forward differences",
            () -> NumericalGradient.forward(loss, new double[] {0.4, 1.3}, 0.3))
        .numbers(
            "central differences",
            () -> NumericalGradient.central(loss, new double[] {0.4, 1.3}, 0.3))
        .fact(
            "θ is left as it was",
            () -> {
              double[] theta = {1e-20, 0.1};
              NumericalGradient.forward(loss, theta, 0.3);
              return Arrays.equals(theta, new double[] {1e-20, 0.1});
            });
  }
}
