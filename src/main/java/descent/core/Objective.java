package descent.core;

/** A function J(θ) to be minimised. */
public interface Objective {
  /** Returns J(θ). */
  double value(double[] theta);

  /** Returns ∇J(θ) in a new array, the caller's to keep. */
  double[] gradient(double[] theta);
}
