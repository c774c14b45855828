package descent.deriving;

import org.apache.commons.math3.util.FastMath;

/*
 * Forecasting a run
 *
 * A bowl curves by μ > 0, by L > μ, and by any λ between. How many steps bring
 * its loss down to target times the first, from any start? Each λ has its own
 * error e, whose share of the loss goes as e². At a rate η and a momentum γ:
 *
 *     new e = (1 + γ − ηλ)e − γ·(previous e)       at first, previous e is e
 *
 * Descent has γ = 0. For it and for momentum, choose the settings that are
 * quickest for the worst λ, and forecast the steps. Try eₖ = zᵏ.
 *
 * After k steps e has been multiplied by P(λ), a polynomial of degree k with
 * P(0) = 1. Conjugate gradients finds the best such P by itself. Chebyshev
 * showed that, of those polynomials which stay within ±1 on [−1, 1], the
 * largest at any x > 1 is worth cosh(k·acosh x) there.
 *
 * Runs then test each forecast. It must be enough, and at most a tenth and one
 * step too many. Any method will do, from algebra to trying it out.
 */
public final class Rates {
  private Rates() {}

  /** The settings of a run, and how many steps it will need. */
  public record Forecast(double rate, double gamma, int steps) {}

  public static Forecast descent(double mu, double l, double target) {
    // The errors at μ and at L then shrink alike, one of them changing sign at every step.
    double rate = 2 / (mu + l);
    double shrink = 1 - rate * mu;
    return new Forecast(rate, 0, (int) Math.ceil(Math.log(target) / (2 * Math.log(shrink))));
  }

  public static Forecast momentum(double mu, double l, double target) {
    // z² − (1 + γ − ηλ)z + γ is 0. Its roots multiply to γ, so at best both are √γ in size. That
    // holds from μ to L if there is a double root at each end: √γ at μ, and −√γ at L.
    double root = (Math.sqrt(l) - Math.sqrt(mu)) / (Math.sqrt(l) + Math.sqrt(mu));
    double rate = (1 + root) * (1 + root) / l;
    int steps = 0;
    // A double root brings a factor that grows with k. It is worst at L.
    while ((1 + (1 + root) * steps) * Math.pow(root, steps) > Math.sqrt(target)) {
      steps++;
    }
    return new Forecast(rate, root * root, steps);
  }

  public static int conjugateGradients(double mu, double l, double target) {
    // Stretching [μ, L] onto [−1, 1] takes λ = 0 to x, and leaves an error of 1 / cosh(k·acosh x).
    double x = (l + mu) / (l - mu);
    return (int) Math.ceil(FastMath.acosh(1 / Math.sqrt(target)) / FastMath.acosh(x));
  }
}
