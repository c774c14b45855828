package descent.clinic;

import descent.core.Objective;
import descent.core.Optimizer;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;

/*
 * The challenge
 *
 * Write an optimizer that needs no tuning. It meets 24 problems, drawn from the
 * seed, and is told nothing of them. They have narrow valleys, bent ones and
 * kinks, in 8 parameters. The loss and θ are in any units, from 1/100 to 100
 * times the usual. A third answer every call from a new random batch of rows.
 *
 * step(theta, objective, rate) moves theta in place. It is called until the
 * true loss there reaches a target. The rate is always 1, so choose your own.
 * Each call of objective.value or objective.gradient is one piece of work, and
 * a problem allows 1,000. You may ask about any point. The least loss is
 * unknown.
 *
 * Descent, momentum and Adam run too, each tuned for every single problem. Your
 * "pace" is the best one's work over yours, as a geometric mean, in which a miss
 * counts as 2,000. To pass, reach 20 targets at a pace of at least 0.3. No
 * textbook method does that at its defaults. Then see how high you can go.
 */
public final class Challenge {
  private Challenge() {}

  /** Returns a new optimizer, for one run. Its class may be one of your own, inside this one. */
  public static Optimizer optimizer(int dimension) {
    return new Adaptive();
  }

  /** Curvature can be learned only from exact gradients, so it first asks the same thing twice. */
  private static final class Adaptive implements Optimizer {
    private Optimizer method;

    @Override
    public void step(double[] theta, Objective objective, double learningRate) {
      if (method == null) {
        double first = objective.value(theta);
        method = first == objective.value(theta) ? new Bfgs(theta, objective) : new Dog(theta);
      }
      method.step(theta, objective, learningRate);
    }
  }

  /** BFGS, which corrects a guess at the inverse Hessian by the secant equation of each step. */
  private static final class Bfgs implements Optimizer {
    private RealMatrix inverse;
    private RealVector g;
    private double loss;
    private boolean learned;

    Bfgs(double[] theta, Objective objective) {
      g = new ArrayRealVector(objective.gradient(theta));
      loss = objective.value(theta);
      inverse = MatrixUtils.createRealIdentityMatrix(theta.length).scalarMultiply(1 / g.getNorm());
    }

    @Override
    public void step(double[] theta, Objective objective, double learningRate) {
      RealVector here = new ArrayRealVector(theta, false);
      RealVector s = inverse.operate(g).mapMultiply(-1);
      double next = objective.value(here.add(s).toArray());
      while (next > loss + 1e-4 * g.dotProduct(s)) {
        s = s.mapDivide(3);
        next = objective.value(here.add(s).toArray());
      }
      here.combineToSelf(1, 1, s);
      RealVector y = new ArrayRealVector(objective.gradient(theta)).subtract(g);
      g = g.add(y);
      loss = next;
      double sy = s.dotProduct(y);
      if (sy > 1e-8 * s.getNorm() * g.getNorm()) {
        RealMatrix one = MatrixUtils.createRealIdentityMatrix(theta.length);
        RealMatrix guess = learned ? inverse : one.scalarMultiply(sy / y.dotProduct(y));
        RealMatrix shear = one.subtract(s.outerProduct(y.mapDivide(sy)));
        inverse =
            shear.multiply(guess).multiply(shear.transpose()).add(s.outerProduct(s.mapDivide(sy)));
        learned = true;
      } else {
        inverse = inverse.scalarMultiply(2); // no curvature was met, so be bolder
      }
    }
  }

  /** "Distance over gradients" (Ivgi, Hinder and Carmon, 2023). θ is the mean of a noisy scout. */
  private static final class Dog implements Optimizer {
    private final RealVector start;
    private RealVector scout;
    private double furthest = 0.01;
    private double squares;
    private int t;

    Dog(double[] theta) {
      start = new ArrayRealVector(theta);
      scout = start;
    }

    @Override
    public void step(double[] theta, Objective objective, double learningRate) {
      RealVector g = new ArrayRealVector(objective.gradient(scout.toArray()));
      squares += g.dotProduct(g);
      scout = scout.combine(1, -furthest / Math.sqrt(squares), g);
      furthest = Math.max(furthest, scout.getDistance(start));
      double share = 4.0 / (++t + 3);
      new ArrayRealVector(theta, false).combineToSelf(1 - share, share, scout);
    }
  }
}
