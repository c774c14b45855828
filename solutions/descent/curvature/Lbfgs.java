package descent.curvature;

import static descent.core.Vectors.dot;

import descent.core.Objective;
import descent.core.Optimizer;
import descent.core.Require;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.math3.util.MathArrays;

/*
 * L-BFGS
 *
 * Newton's step without the Hessian. Each step's change in θ and in g, the pair
 * s and y, shows the curvature along it. Each pair corrects a guess at H⁻¹
 * until it turns y into s, much as you derive in `secant`. Two loops apply the
 * last few corrections to g, and store no matrix:
 *
 *     d = g
 *     newest pair to oldest:    a = s·d / s·y;  d ← d − ay
 *     d ← γd                    γ = s·y / y·y of the newest pair, or 1 if none
 *     oldest pair to newest:    d ← d + (a − y·d / s·y)s     with that pair's a
 *
 * remember adds a pair only if s·y > 1e-20, which keeps −d downhill. It then
 * drops the oldest, if there are more than memory. A step is:
 *
 *     remember(θ − lastTheta, g − lastGradient)      except in the first step
 *     lastTheta, lastGradient ← θ, g
 *     θ ← θ − η · direction(g)
 */
public final class Lbfgs implements Optimizer {
  /** Given: one step's change in θ, and the change in the gradient that came with it. */
  private record Pair(double[] s, double[] y) {}

  private final int memory;
  private final List<Pair> pairs = new ArrayList<>();
  private double[] lastTheta;
  private double[] lastGradient;

  public Lbfgs(int memory) {
    this.memory = Require.atLeastOne("memory", memory);
  }

  /** Adds a pair to the end of pairs, if it shows an upward curve. It may keep the arrays. */
  public void remember(double[] s, double[] y) {
    if (dot(s, y) > 1e-20) {
      pairs.add(new Pair(s, y));
    }
    if (pairs.size() > memory) {
      pairs.remove(0);
    }
  }

  /** Returns d in a new array. */
  public double[] direction(double[] g) {
    double[] d = g.clone();
    double[] a = new double[pairs.size()];
    for (int k = pairs.size() - 1; k >= 0; k--) {
      Pair pair = pairs.get(k);
      a[k] = dot(pair.s(), d) / dot(pair.s(), pair.y()); // a = s·d / s·y
      add(d, -a[k], pair.y()); // d ← d − ay
    }
    if (!pairs.isEmpty()) {
      Pair newest = pairs.get(pairs.size() - 1);
      d = MathArrays.scale(dot(newest.s(), newest.y()) / dot(newest.y(), newest.y()), d); // d ← γd
    }
    for (int k = 0; k < pairs.size(); k++) {
      Pair pair = pairs.get(k);
      // d ← d + (a − y·d / s·y)s
      add(d, a[k] - dot(pair.y(), d) / dot(pair.s(), pair.y()), pair.s());
    }
    return d; // d = the estimate of H⁻¹g
  }

  @Override
  public void step(double[] theta, Objective objective, double learningRate) {
    double[] g = objective.gradient(theta);
    if (lastTheta != null) {
      remember(MathArrays.ebeSubtract(theta, lastTheta), MathArrays.ebeSubtract(g, lastGradient));
    }
    lastTheta = theta.clone();
    lastGradient = g;
    add(theta, -learningRate, direction(g)); // θ ← θ − ηd
  }

  private static void add(double[] sum, double factor, double[] term) {
    for (int j = 0; j < sum.length; j++) {
      sum[j] += factor * term[j];
    }
  }
}
