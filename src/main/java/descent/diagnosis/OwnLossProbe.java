package descent.diagnosis;

import descent.core.Loss;
import descent.core.Vectors;

/** For a loss that has no probe, as an instructor's may not: its gradient against its own value. */
record OwnLossProbe(Loss loss) implements Probe {
  private static final double NUDGE = 1e-6;

  @Override
  public Readings read(boolean fresh) {
    return new Readings();
  }

  @Override
  public void examine(Examination exam) {
    SmallFit fit = SmallFit.of(exam);
    double[] above = fit.theta();
    double[] below = fit.theta();
    above[0] += NUDGE;
    below[0] -= NUDGE;
    double slope = (loss.value(above, fit.data()) - loss.value(below, fit.data())) / (2 * NUDGE);
    if (Math.abs(loss.gradient(fit.theta(), fit.data())[0] - slope)
        > 1e-4 * (1 + Math.abs(slope))) {
      exam.show(
          "g₀",
          "Your gradient is not the slope of your own value, so one of the two is wrong. "
              + SmallFit.NOTE,
          fit.with(SmallFit.entries("r", Vectors.residuals(fit.theta(), fit.data()))),
          () -> loss.gradient(fit.theta(), fit.data())[0]);
    }
  }
}
