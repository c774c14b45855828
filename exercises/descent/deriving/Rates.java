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
    throw new UnsupportedOperationException("TODO");
  }

  public static Forecast momentum(double mu, double l, double target) {
    throw new UnsupportedOperationException("TODO");
  }

  public static int conjugateGradients(double mu, double l, double target) {
    throw new UnsupportedOperationException("TODO");
  }
}
