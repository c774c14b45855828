package descent.checks.deriving;

import static descent.checks.support.Expect.about;
import static descent.checks.support.Expect.expectThat;

import descent.judging.Fuel;
import java.util.Arrays;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.exception.MaxCountExceededException;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.ConjugateGradient;
import org.apache.commons.math3.linear.DiagonalMatrix;

/** Runs on the hardest bowls that curve by between mu and l. */
record RatesParts(double mu, double l, double target) {
  private static final int CURVATURES = 8;
  private static final int LONGEST = 20_000;

  static RatesParts drawn(Random random) {
    double mu = random.nextInt(1, 10) * Math.pow(10, random.nextInt(-2, 2));
    return new RatesParts(mu, mu * random.nextInt(5, 200), Math.pow(10, -random.nextInt(4, 11)));
  }

  void expectEnough(String run, int steps, IntToDoubleFunction left) {
    double share = left.applyAsDouble(steps);
    expectThat(
        share <= target * (1 + 1e-6),
        "For %s, you forecast %s steps of\n%s. They leave %s of the loss.",
        this,
        steps,
        run,
        share);
  }

  /** Expects a run to fall short if it has more than a tenth and one step fewer. */
  void expectNeeded(String run, int steps, IntToDoubleFunction left) {
    int fewer = Math.min((int) Math.ceil((steps - 1) / 1.1 - 1e-9) - 1, LONGEST);
    expectThat(
        !(left.applyAsDouble(fewer) <= target),
        "For %s, you forecast %s steps of\n%s. But %s reach the target.",
        this,
        steps,
        run,
        fewer);
  }

  /** Returns the most of the loss that these steps leave, whatever the curvature. */
  double left(double rate, double gamma, int steps) {
    double most = 0;
    for (int k = 0; k <= CURVATURES; k++) {
      double lambda = mu + (l - mu) * k / CURVATURES;
      double previous = 1;
      double e = 1;
      for (int t = 0;
          t < Math.min(steps, LONGEST) && Math.abs(e) + Math.abs(previous) > 1e-100;
          t++) {
        double next = (1 + gamma - rate * lambda) * e - gamma * previous;
        previous = e;
        e = next;
      }
      most = Math.max(most, e * e);
    }
    Fuel.note(4L * CURVATURES * Math.max(0, Math.min(steps, LONGEST)));
    return most;
  }

  /** The hardest bowl has one curvature more than there are steps, and they crowd at both ends. */
  double leftByConjugateGradients(int asked) {
    int steps = Math.min(asked, 600);
    if (steps < 1) {
      return 1;
    }
    double[] lambda = new double[steps + 1];
    Arrays.setAll(lambda, j -> (l + mu + (l - mu) * Math.cos(Math.PI * j / steps)) / 2);
    double[] b = new double[steps + 1];
    Arrays.setAll(b, j -> j % steps == 0 ? 1 : Math.sqrt(2));
    double[] theta = new double[steps + 1];
    try {
      new ConjugateGradient(steps + 1, 1e-12, false)
          .solveInPlace(
              new DiagonalMatrix(lambda),
              new ArrayRealVector(b),
              new ArrayRealVector(theta, false));
    } catch (MaxCountExceededException expected) {
      // It has taken its steps, and left the result in θ.
    }
    Fuel.note(20L * steps * steps);
    return loss(lambda, b, theta) / loss(lambda, b, new double[steps + 1]);
  }

  private static double loss(double[] lambda, double[] b, double[] theta) {
    return IntStream.range(0, b.length)
        .mapToDouble(j -> Math.pow(lambda[j] * theta[j] - b[j], 2) / lambda[j])
        .sum();
  }

  @Override
  public String toString() {
    return about("μ = %s, L = %s and a target of %s", mu, l, target).get();
  }
}
