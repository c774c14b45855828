package descent.core;

/**
 * When a training run ends.
 *
 * @param maxSteps the most steps to take
 * @param tolerance a step that changes the loss by less than this has converged; 0 means never
 * @param lossLimit a loss above this, or NaN, has diverged
 */
public record Stopping(int maxSteps, double tolerance, double lossLimit) {
  public Stopping {
    Require.atLeastOne("maxSteps", maxSteps);
    Require.notNegative("tolerance", tolerance);
    Require.positive("lossLimit", lossLimit);
  }
}
