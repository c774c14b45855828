package descent.checks.support;

import descent.core.Loss;
import descent.diagnosis.Readings;
import java.util.function.Supplier;
import org.apache.commons.math3.util.MathArrays;

/** The readings of any loss. */
public final class LossProbe {
  private LossProbe() {}

  public static Readings read(Supplier<Loss> create) {
    Fit fit = Golden.of("mse", "tall").fit();
    double[] theta = {3.3, 4.1, 0.2};
    Fit kink = Golden.of("mse", "kink").fit();
    Fit close = Golden.of("mse", "close").fit();
    return new Readings()
        .number("values", () -> create.get().value(theta.clone(), fit.data()))
        .numbers("gradients", () -> create.get().gradient(theta.clone(), fit.data()))
        .numbers("a residual of 0", () -> create.get().gradient(kink.theta(), kink.data()))
        .numbers("tiny residuals", () -> create.get().gradient(close.theta(), close.data()))
        .numbers(
            "a second, smaller batch",
            () -> {
              Loss loss = create.get();
              double[] first = loss.gradient(theta.clone(), fit.data());
              return MathArrays.concatenate(
                  first, loss.gradient(theta.clone(), fit.data().select(0, 1)));
            });
  }
}
