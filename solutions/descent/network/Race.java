package descent.network;

import descent.core.Contest;
import descent.core.Dataset;
import descent.core.Objective;
import descent.core.Optimizer;
import descent.core.Racer;
import descent.curvature.Lbfgs;
import descent.curvature.LineSearch;
import descent.losses.Mse;
import descent.modern.Muon;
import descent.optimizers.Adam;
import descent.optimizers.Momentum;
import descent.optimizers.Sgd;
import java.util.function.DoubleUnaryOperator;
import org.apache.commons.math3.util.MathArrays;

/*
 * The race
 *
 * In the grid, Adam was no better than momentum. So why does everyone use it?
 * Race five optimizers on three problems, each at its own best rate:
 *
 *     SGD         Sgd
 *     MOMENTUM    Momentum     γ = 0.9
 *     ADAM        Adam         β₁ = 0.9, β₂ = 0.999, ε = 1e-8
 *     MUON        Muon         μ = 0.95
 *     LBFGS       Lbfgs        a memory of 10, with a line search
 *
 * For LBFGS, step a copy of θ at a rate of 1, and call its change d. Then move
 * θ by d times what LineSearch.backtrack returns, with the step's own rate as
 * the first rate and c = 1e-4.
 *
 * With 0 units the objective is Mse, and otherwise Network. A run that diverges
 * may end in NaN, which is never the best, unless all of them do. Once this
 * passes, see who wins with: ./kata race --from exercises
 */
public final class Race implements Contest {
  @Override
  public Objective objective(Dataset data, int units) {
    return units == 0 ? new Mse().on(data) : new Network(data, units);
  }

  /** θ holds a matrix of this shape, so it has rows × columns parameters. */
  @Override
  public Optimizer optimizer(Racer racer, int rows, int columns) {
    return switch (racer) {
      case SGD -> new Sgd();
      case MOMENTUM -> new Momentum(rows * columns, 0.9);
      case ADAM -> new Adam(rows * columns, 0.9, 0.999, 1e-8);
      case MUON -> new Muon(rows, columns, 0.95);
      case LBFGS -> searching(new Lbfgs(10));
    };
  }

  /** Takes this many steps, moving theta in place, and returns the loss after each. */
  @Override
  public double[] run(
      double[] theta, Objective objective, Optimizer optimizer, double rate, int steps) {
    double[] losses = new double[steps];
    for (int t = 0; t < steps; t++) {
      optimizer.step(theta, objective, rate);
      losses[t] = objective.value(theta);
    }
    return losses;
  }

  /** Returns the rate whose final loss is lowest, and of equals the first. */
  @Override
  public double bestRate(double[] rates, DoubleUnaryOperator finalLoss) {
    double best = rates[0];
    double lowest = Double.POSITIVE_INFINITY;
    for (double rate : rates) {
      double loss = finalLoss.applyAsDouble(rate);
      // This is false for NaN.
      if (loss < lowest) {
        best = rate;
        lowest = loss;
      }
    }
    return best;
  }

  private static Optimizer searching(Optimizer proposer) {
    return (theta, objective, firstRate) -> {
      double[] proposal = theta.clone();
      proposer.step(proposal, objective, 1);
      double[] d = MathArrays.ebeSubtract(proposal, theta); // d = the copy's change
      double rate = LineSearch.backtrack(theta, objective, d, firstRate, 1e-4);
      for (int j = 0; j < theta.length; j++) {
        theta[j] += rate * d[j]; // θ ← θ + ηd
      }
    };
  }
}
