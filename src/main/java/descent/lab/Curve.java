package descent.lab;

/** The loss on each whole split after each step. A diverging run ends at its last sound step. */
public record Curve(Cell cell, double[] training, double[] validation, boolean diverged) {
  /** Returns how many steps were recorded. */
  public int steps() {
    return validation.length;
  }

  /** Returns the last validation loss, which is infinite for a run that diverged. */
  public double finalLoss() {
    return diverged ? Double.POSITIVE_INFINITY : validation[steps() - 1];
  }

  /**
   * Returns the mean logarithm of the validation loss from step {@code first} to {@code last}, both
   * included. It is infinite if the run diverged before then.
   */
  public double meanLogLoss(int first, int last) {
    if (last > steps()) {
      return Double.POSITIVE_INFINITY;
    }
    double sum = 0;
    for (int step = first; step <= last; step++) {
      sum += Math.log(validation[step - 1]);
    }
    return sum / (last - first + 1);
  }
}
