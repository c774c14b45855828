package descent.checks.losses;

import descent.checks.support.Fit;
import descent.checks.support.Golden;
import descent.core.Dataset;
import descent.diagnosis.Probe;
import descent.diagnosis.Readings;
import descent.losses.Rss;
import java.util.Arrays;

public final class RssProbe implements Probe {
  private final Fit fit = Golden.of("mse", "tall").fit();

  @Override
  public Readings read() {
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
}
