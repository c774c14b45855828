package descent.checks.clinic;

import descent.judging.Fuel;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.BinomialDistribution;
import org.apache.commons.math3.optim.MaxEval;
import org.apache.commons.math3.optim.nonlinear.scalar.GoalType;
import org.apache.commons.math3.optim.univariate.BrentOptimizer;
import org.apache.commons.math3.optim.univariate.SearchInterval;
import org.apache.commons.math3.optim.univariate.UnivariateObjectiveFunction;

/**
 * The bowl L‖θ‖²/2, in which each row sees only one parameter. A step then moves a parameter by how
 * many of its rows were drawn, so the average over all batches can be worked out exactly.
 */
record BatchSizeParts(int parameters, double l) {
  static BatchSizeParts drawn(Random random) {
    return new BatchSizeParts(random.nextInt(2, 25), random.nextInt(1, 20) / 4.0);
  }

  /** Returns the rows' gradients at some θ. Spare columns and repeated rows disguise the shape. */
  double[][] gradients(Random random) {
    double[] theta = random.doubles(parameters, 0.5, 2).toArray();
    double[][] rows = new double[parameters * random.nextInt(1, 4)][parameters + random.nextInt(5)];
    for (int i = 0; i < rows.length; i++) {
      rows[i][i % parameters] = l * parameters * theta[i % parameters];
    }
    return rows;
  }

  /** Returns the share of the loss that one step leaves, on average. */
  double left(int batch, double rate) {
    return leftAt(batch).applyAsDouble(rate);
  }

  /** Returns that share at whichever rate makes it least. */
  double leastLeft(int batch) {
    return new BrentOptimizer(1e-6, 1e-12)
        .optimize(
            new MaxEval(200),
            new UnivariateObjectiveFunction(leftAt(batch)::applyAsDouble),
            GoalType.MINIMIZE,
            new SearchInterval(0, 2 / l))
        .getValue();
  }

  private DoubleUnaryOperator leftAt(int batch) {
    BinomialDistribution drawn = new BinomialDistribution(null, batch, 1.0 / parameters);
    double[] chances = IntStream.rangeClosed(0, batch).mapToDouble(drawn::probability).toArray();
    Fuel.note(200L * batch);
    return rate -> {
      double left = 0;
      for (int count = 0; count <= batch; count++) {
        left += chances[count] * Math.pow(1 - rate * l * parameters * count / batch, 2);
      }
      return left;
    };
  }
}
