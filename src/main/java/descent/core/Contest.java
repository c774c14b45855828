package descent.core;

import java.util.function.DoubleUnaryOperator;

/** The parts of the race. Every call makes a new part, as runs share nothing. */
public interface Contest {
  /** Returns the MSE of a linear model on these rows, or of a network if it has any units. */
  Objective objective(Dataset data, int units);

  /** Returns that optimizer, for a θ that holds a matrix of this shape row after row. */
  Optimizer optimizer(Racer racer, int rows, int columns);

  /** Takes this many steps, moving theta in place, and returns the loss after each. */
  double[] run(double[] theta, Objective objective, Optimizer optimizer, double rate, int steps);

  /** Returns the rate whose final loss is lowest, and of equals the first. */
  double bestRate(double[] rates, DoubleUnaryOperator finalLoss);
}
