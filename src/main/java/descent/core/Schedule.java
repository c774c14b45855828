package descent.core;

/** Chooses each step's learning rate. A run asks once for each step, in order. */
public interface Schedule {
  /**
   * Returns the rate for one step.
   *
   * @param step counts from 1
   * @param loss the loss on all training rows just before this step
   */
  double rate(int step, double loss);

  /** Returns the schedule that never changes its rate. */
  static Schedule constant(double rate) {
    Require.positive("rate", rate);
    return (step, loss) -> rate;
  }
}
