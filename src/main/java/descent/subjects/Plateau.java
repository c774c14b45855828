package descent.subjects;

import descent.core.Schedule;

/** Cuts the rate when the loss has gone more than {@code patience} steps without a new best. */
public final class Plateau implements Schedule {
  private final double factor;
  private final int patience;
  private final double floor;
  private double rate;
  private double best = Double.POSITIVE_INFINITY;
  private int waited;

  public Plateau(double rate, double factor, int patience, double floor) {
    this.rate = rate;
    this.factor = factor;
    this.patience = patience;
    this.floor = floor;
  }

  @Override
  public double rate(int step, double loss) {
    if (loss < best) {
      best = loss;
      waited = 0;
    } else {
      waited++;
    }
    if (waited > patience) {
      waited = 0;
      rate *= factor;
      if (rate < floor) {
        rate = floor;
      }
    }
    return rate;
  }
}
