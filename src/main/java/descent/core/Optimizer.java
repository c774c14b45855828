package descent.core;

/** An update rule, with whatever it remembers between steps. One instance serves one run. */
public interface Optimizer {
  /** Moves {@code theta} in place by one step, asking for the gradient wherever the rule says. */
  void step(double[] theta, Objective objective, double learningRate);
}
