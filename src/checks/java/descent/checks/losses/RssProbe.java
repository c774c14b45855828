package descent.checks.losses;

import descent.checks.support.Fit;
import descent.checks.support.Golden;
import descent.checks.support.LossProbe;
import descent.core.Dataset;
import descent.diagnosis.Code;
import descent.diagnosis.Examination;
import descent.diagnosis.Probe;
import descent.diagnosis.Readings;
import descent.diagnosis.SmallFit;
import descent.losses.Rss;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;

public final class RssProbe implements Probe.Remarking {

  @Override
  public Readings read(boolean fresh) {
    Fit fit = Golden.of("mse", "tall").fit().varied(fresh);
    return new Readings()
        .number("predictions", () -> Rss.predict(fit.theta(), fit.data().x()[0]))
        .numbers("residuals", () -> Rss.residuals(new double[] {3.3, 4.1, 0.2}, fit.data()))
        .number("sums of squares", () -> Rss.sumOfSquares(fit.theta(), fit.data()))
        .fact(
            "the targets are left alone",
            () -> {
              Dataset data = fit.data();
              Rss.residuals(fit.theta(), data);
              return Arrays.equals(data.y(), fit.data().y());
            });
  }

  @Override
  public void examine(Examination exam) {
    SmallFit fit = SmallFit.of(exam);
    exam.mark(
        "p₀ = x₀₀θ₀ + x₀₁θ₁",
        SmallFit.NOTE,
        fit.names(),
        () -> Map.of("p₀", Rss.predict(fit.theta(), fit.data().x()[0])));
    String residuals = SmallFit.eachRow("pᵢ = xᵢ₀θ₀ + xᵢ₁θ₁\nrᵢ = pᵢ − yᵢ", "\n");
    exam.mark(
        residuals,
        SmallFit.NOTE,
        fit.names(),
        () -> SmallFit.entries("r", Rss.residuals(fit.theta(), fit.data())));
    exam.mark(
        residuals + "\nRSS = " + SmallFit.sum("rᵢ²"),
        SmallFit.NOTE,
        fit.names(),
        () -> Map.of("RSS", Rss.sumOfSquares(fit.theta(), fit.data())));
    exam.expect(() -> fit.isLeftAloneBy(Rss::residuals, false), LossProbe.CHANGES_INPUTS);
  }

  @Override
  public Optional<String> remark(Code code) {
    return code.calls("Vectors\\.(dot|residuals)")
        ? Optional.of(
            "Vectors is there for later chapters, and has done this exercise for you. Try writing the loops yourself: every loss and gradient to come is built from them.")
        : Optional.empty();
  }
}
