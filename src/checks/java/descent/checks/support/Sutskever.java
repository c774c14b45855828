package descent.checks.support;

import descent.core.Objective;
import descent.core.Optimizer;
import java.util.Arrays;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.RealVector;

/** Momentum as Sutskever, Martens, Dahl and Hinton (2013) write it: v ← μv − ηg, θ ← θ + v. */
public final class Sutskever implements Optimizer {
  private final double mu;
  private final boolean looksAhead;
  private RealVector velocity;

  private Sutskever(int dimension, double mu, boolean looksAhead) {
    this.mu = mu;
    this.looksAhead = looksAhead;
    this.velocity = new ArrayRealVector(dimension);
  }

  public static Sutskever momentum(int dimension, double mu) {
    return new Sutskever(dimension, mu, false);
  }

  public static Sutskever nesterov(int dimension, double mu) {
    return new Sutskever(dimension, mu, true);
  }

  /** Returns θ + μv. */
  public double[] lookAhead(double[] theta) {
    return new ArrayRealVector(theta).combine(1, mu, velocity).toArray();
  }

  @Override
  public void step(double[] theta, Objective objective, double learningRate) {
    double[] gradient = objective.gradient(looksAhead ? lookAhead(theta) : theta);
    velocity = velocity.combine(mu, -learningRate, new ArrayRealVector(gradient));
    Arrays.setAll(theta, j -> theta[j] + velocity.getEntry(j));
  }
}
