package descent.checks.large;

import static descent.checks.support.Expect.expectClose;

import descent.checks.support.Expect;
import descent.checks.support.Fit;
import descent.checks.support.Golden;
import descent.diagnosis.Examination;
import descent.diagnosis.Probe;
import descent.diagnosis.Readings;
import descent.diagnosis.SmallFit;
import descent.large.Fista;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.apache.commons.math3.util.MathArrays;

public final class FistaProbe implements Probe {
  @Override
  public Readings read(boolean fresh) {
    Fit fit = Golden.of("fista", "longer").fit().varied(fresh);
    return new Readings()
        .numbers("a proximal step", () -> Fista.proximalStep(fit.theta(), fit.data(), 0.4, 0.2))
        .numbers(
            "four steps", () -> fit.movedBy((theta, data) -> Fista.fit(theta, data, 0.4, 0.2, 4)));
  }

  @Override
  public void examine(Examination exam) {
    SmallFit fit = SmallFit.of(exam);
    double alpha = exam.near(0.4);
    double rate = exam.near(0.07);
    exam.mark(
        SmallFit.RESIDUALS
            + "z₀ = θ₀ − η"
            + SmallFit.sum("rᵢxᵢ₀")
            + " / N\nP₀ = sign(z₀)max(abs(z₀) − ηα, 0)\nP₁ = θ₁ − η"
            + SmallFit.sum("rᵢxᵢ₁")
            + " / N",
        "θ is the point u, and its second entry the intercept. " + SmallFit.NOTE,
        fit.with(Map.of("α", alpha, "η", rate)),
        () -> SmallFit.entries("P", Fista.proximalStep(fit.theta(), fit.data(), alpha, rate)));
    exam.expect(
        () -> {
          // The first share is 0, so the third step is the first to feel the momentum.
          UnaryOperator<double[]> step = u -> Fista.proximalStep(u, fit.data(), alpha, rate);
          double[] first = step.apply(fit.theta());
          double[] second = step.apply(first.clone());
          double t = (1 + Math.sqrt(5)) / 2;
          double share = (t - 1) / (0.5 + Math.hypot(0.5, t));
          double[] third =
              step.apply(
                  MathArrays.ebeAdd(
                      second, MathArrays.scale(share, MathArrays.ebeSubtract(second, first))));
          double[] yours = fit.theta();
          Fista.fit(yours, fit.data(), alpha, rate, 3);
          return !Double.isFinite(third[0]) || Expect.holds(() -> expectClose("θ", yours, third));
        },
        "Even given your own proximalStep, your fit does not follow the lesson's last three lines.");
  }
}
