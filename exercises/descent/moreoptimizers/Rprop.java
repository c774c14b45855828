package descent.moreoptimizers;

import descent.core.Objective;
import descent.core.Optimizer;
import descent.core.Require;

/*
 * Rprop
 *
 * A gradient's size says little about how far away the minimum is, so Rprop
 * uses only its sign. Each parameter has a step size s. While the sign holds,
 * the minimum is still ahead, so s grows. When it flips, the last step jumped
 * over the minimum, so s shrinks, much as in a search by halving:
 *
 *     s starts at η
 *     a = g·p
 *     k = if a > 0 then etaplus else if a < 0 then etaminus else 1
 *     s ← min(max(k·s, minStep), maxStep)
 *     p ← if a < 0 then 0 else g
 *     θ ← θ − s·sign(p)
 *
 * stepSize is s. previous is p, which is 0 at first. After a flip θ waits, and
 * p is 0 so that the same flip does not shrink s twice. Only the first step's η
 * is ever used. Noise flips signs too, so Rprop is for full batches.
 */
public final class Rprop implements Optimizer {
  private final double etaminus;
  private final double etaplus;
  private final double minStep;
  private final double maxStep;
  private final double[] stepSize;
  private final double[] previous;
  private boolean started;

  public Rprop(int dimension, double etaminus, double etaplus, double minStep, double maxStep) {
    this.etaminus = Require.between("etaminus", etaminus, 0, 1);
    this.etaplus = Require.between("etaplus", etaplus, 1, Double.POSITIVE_INFINITY);
    this.minStep = Require.notNegative("minStep", minStep);
    this.maxStep = Require.positive("maxStep", maxStep);
    this.stepSize = new double[Require.atLeastOne("dimension", dimension)];
    this.previous = new double[dimension];
  }

  @Override
  public void step(double[] theta, Objective objective, double learningRate) {
    throw new UnsupportedOperationException("TODO");
  }
}
