package descent.lab;

import java.util.Arrays;
import java.util.OptionalInt;

/**
 * A run's losses after each step. One that diverges ends at its last sound step.
 *
 * @param loss in the metric that the run descended
 * @param mse the same arrays, if that is the MSE
 */
public record Curve(Cell cell, Losses loss, Losses mse, boolean diverged) {
  /** A loss over the whole of each split. */
  public record Losses(double[] training, double[] validation) {
    Losses first(int steps) {
      return new Losses(Arrays.copyOf(training, steps), Arrays.copyOf(validation, steps));
    }
  }

  public double[] training() {
    return loss.training();
  }

  public double[] validation() {
    return loss.validation();
  }

  /** Returns how many steps were recorded. */
  public int steps() {
    return validation().length;
  }

  /** Returns the last validation loss, which is infinite for a run that diverged. */
  public double finalLoss() {
    return diverged ? Double.POSITIVE_INFINITY : validation()[steps() - 1];
  }

  /** Returns the mean logarithm of the validation loss over the run; infinite if it diverged. */
  public double meanLogLoss() {
    return diverged ? Double.POSITIVE_INFINITY : meanLogLoss(1, steps());
  }

  /** Returns the same from step {@code first} to {@code last}, both included. */
  public double meanLogLoss(int first, int last) {
    if (last > steps()) {
      return Double.POSITIVE_INFINITY;
    }
    double sum = 0;
    for (int step = first; step <= last; step++) {
      sum += Math.log(Math.max(Double.MIN_NORMAL, validation()[step - 1]));
    }
    return sum / (last - first + 1);
  }

  /** Returns the first step from which the validation loss stays at or below a target. */
  public OptionalInt settlesAt(double target) {
    int step = steps();
    while (step > 0 && validation()[step - 1] <= target) {
      step--;
    }
    return diverged || step == steps() ? OptionalInt.empty() : OptionalInt.of(step + 1);
  }
}
