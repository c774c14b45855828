package descent.checks.support;

import descent.core.Loss;
import descent.diagnosis.Examination;
import descent.diagnosis.Readings;
import descent.diagnosis.SmallFit;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.commons.math3.util.MathArrays;

/** What the probes of the losses share. */
public final class LossProbe {
  public static final String CHANGES_INPUTS =
      "Your code changes θ or the rows that it is given, which are the caller's.";

  private LossProbe() {}

  public static Readings read(Supplier<Loss> create, boolean fresh) {
    Fit fit = Golden.of("mse", "tall").fit().varied(fresh);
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

  /** Takes the formula for J, and that for an entry of the gradient with ⱼ for its index. */
  public static void examine(Examination exam, Loss loss, String value, String gradient) {
    SmallFit fit = SmallFit.of(exam);
    exam.mark(
        SmallFit.RESIDUALS + "J = " + value,
        SmallFit.NOTE,
        fit.names(),
        () -> Map.of("J", loss.value(fit.theta(), fit.data())));
    exam.mark(
        SmallFit.RESIDUALS
            + "g₀ = "
            + gradient.replace('ⱼ', '₀')
            + "\ng₁ = "
            + gradient.replace('ⱼ', '₁'),
        SmallFit.NOTE,
        fit.names(),
        () -> SmallFit.entries("g", loss.gradient(fit.theta(), fit.data())));
    exam.expect(
        () -> loss.gradient(fit.theta(), fit.data()).length == 2,
        "Your gradient does not have one entry for each parameter.");
    exam.expect(
        () -> fit.isLeftAloneBy(loss::value, false) && fit.isLeftAloneBy(loss::gradient, false),
        CHANGES_INPUTS);
  }
}
