package descent.checks.support;

import descent.core.Objective;
import java.util.Arrays;
import org.apache.commons.math3.util.MathArrays;

/** A script of gradients: {@code at(t, j)} is what parameter j is told at step t, wherever θ is. */
public record Gradients(double[][] script) {
  /** Deals the numbers out step by step, going round again if they run out. */
  static Gradients from(int steps, int dimension, double[] numbers) {
    double[][] script = new double[steps][dimension];
    for (int i = 0; i < steps * dimension; i++) {
      script[i / dimension][i % dimension] = numbers[i % numbers.length];
    }
    return new Gradients(script);
  }

  /** Returns a script for a single parameter. */
  public static Gradients of(double... slopes) {
    return from(slopes.length, 1, slopes);
  }

  /** Returns the same slope again and again, for a single parameter. */
  public static Gradients constant(double slope, int steps) {
    return from(steps, 1, new double[] {slope});
  }

  @Override
  public double[][] script() {
    return Arrays.stream(script).map(double[]::clone).toArray(double[][]::new);
  }

  public int steps() {
    return script.length;
  }

  public int dimension() {
    return script[0].length;
  }

  /** Steps count from 1, as in the rules. */
  public double at(int step, int parameter) {
    return script[step - 1][parameter];
  }

  /** Returns the plane whose gradient is this step's. */
  public Objective objective(int step) {
    return new Quadratic(new double[dimension()][dimension()], script[step - 1]);
  }

  /** Returns the script that one parameter sees. */
  public Gradients only(int parameter) {
    return of(Arrays.stream(script).mapToDouble(gradient -> gradient[parameter]).toArray());
  }

  public Gradients times(double factor) {
    return new Gradients(
        Arrays.stream(script).map(g -> MathArrays.scale(factor, g)).toArray(double[][]::new));
  }

  @Override
  public String toString() {
    return Numbers.show(script);
  }
}
