package descent.checks.support;

import descent.core.Objective;
import descent.core.Schedule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.MathArrays;

/** A plain descent of our own, and the paths that runs leave. */
public final class Runs {
  private Runs() {}

  public static double[] evenly(double from, double to, int count) {
    return IntStream.range(0, count)
        .mapToDouble(k -> from + k * (to - from) / (count - 1))
        .toArray();
  }

  /** Returns powers of ten, at even steps of the exponent. */
  public static double[] powers(double from, double to, int count) {
    return Arrays.stream(evenly(from, to, count)).map(power -> Math.pow(10, power)).toArray();
  }

  /** Returns the start, and θ after each step. The schedule is given {@code loss} before each. */
  public static List<double[]> descend(
      double[] start,
      int steps,
      Schedule schedule,
      ToDoubleFunction<double[]> loss,
      UnaryOperator<double[]> gradient) {
    List<double[]> path = new ArrayList<>(List.of(start));
    for (int t = 1; t <= steps; t++) {
      double[] theta = path.get(t - 1);
      double rate = schedule.rate(t, loss.applyAsDouble(theta));
      path.add(
          MathArrays.ebeSubtract(theta, MathArrays.scale(rate, gradient.apply(theta.clone()))));
    }
    return path;
  }

  /** Names θ after a step, for a check that has found it right after every earlier one. */
  public static String thetaAfter(int step) {
    return step == 1
        ? "θ after step 1"
        : "θ is right after step " + (step - 1) + ", but not after step " + step;
  }

  public static double[] last(List<double[]> path) {
    return path.get(path.size() - 1);
  }

  /** Returns the start, and a copy of θ after each of so many moves. */
  public static List<double[]> walk(double[] theta, int moves, Consumer<double[]> move) {
    List<double[]> path = new ArrayList<>(List.of(theta.clone()));
    for (int t = 0; t < moves; t++) {
      move.accept(theta);
      path.add(theta.clone());
    }
    return path;
  }

  /** Returns the path of plain descent at a constant rate. */
  public static List<double[]> descend(
      Objective objective, double[] start, int steps, double rate) {
    return descend(start, steps, Schedule.constant(rate), objective::value, objective::gradient);
  }

  /** Returns the loss after each move of a path. */
  public static double[] along(List<double[]> path, ToDoubleFunction<double[]> loss) {
    return path.stream().skip(1).mapToDouble(loss).toArray();
  }
}
