package descent.diagnosis;

import descent.core.Objective;
import descent.core.Optimizer;
import descent.core.Vectors;
import descent.rules.Trial;

/** One step of a trial, as an optimizer meets it. */
public record TrialObjective(Trial trial, int step) implements Objective {
  /** Returns θ after each step of an optimizer. */
  public static double[][] path(Trial trial, Optimizer optimizer) {
    double[] theta = trial.start().clone();
    double[][] path = new double[trial.steps()][];
    for (int t = 0; t < path.length; t++) {
      optimizer.step(theta, new TrialObjective(trial, t), trial.rates()[t]);
      path[t] = theta.clone();
    }
    return path;
  }

  @Override
  public double value(double[] theta) {
    return (Vectors.dot(theta, gradient(theta)) + Vectors.dot(theta, trial.slopes()[step])) / 2;
  }

  @Override
  public double[] gradient(double[] theta) {
    return trial.gradient(step, theta);
  }
}
