package descent.scenes;

import descent.core.Dataset;
import descent.core.Objective;
import descent.lab.Box;
import descent.lab.LeastSquares;
import descent.lab.PaperProblem;
import descent.rules.Digits;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.DoubleBinaryOperator;
import org.apache.commons.math3.stat.StatUtils;

/**
 * A problem with two parameters, so that it can be drawn. Its least loss is 0.
 *
 * @param loss what to call its height
 * @param start the usual one
 */
public record Landscape(
    String about,
    String loss,
    Box box,
    double[] start,
    List<double[]> minima,
    Objective objective) {
  /** The problems' titles, by the names that an address gives them. */
  public static final Map<String, String> TITLES =
      new TreeMap<>(
          Map.of(
              "valley",
              "a valley",
              "rosenbrock",
              "Rosenbrock's bend",
              "saddle",
              "a saddle",
              "kinks",
              "the MAE's kinks",
              "paper",
              "the paper's data"));

  private record Formula(
      DoubleBinaryOperator height, DoubleBinaryOperator across, DoubleBinaryOperator up)
      implements Objective {
    @Override
    public double value(double[] theta) {
      return height.applyAsDouble(theta[0], theta[1]);
    }

    @Override
    public double[] gradient(double[] theta) {
      return new double[] {
        across.applyAsDouble(theta[0], theta[1]), up.applyAsDouble(theta[0], theta[1])
      };
    }
  }

  /** The valley curves by 1 along its floor, and by {@code condition} across it. */
  public static Landscape valley(double condition, double degrees) {
    double cos = Math.cos(Math.toRadians(degrees));
    double sin = Math.sin(Math.toRadians(degrees));
    DoubleBinaryOperator along = (x, y) -> cos * x + sin * y;
    DoubleBinaryOperator wall = (x, y) -> cos * y - sin * x;
    return new Landscape(
        "The valley curves by 1 along its floor and by L = %s across, so plain descent needs a rate below 2/L = %s."
            .formatted(Digits.of(condition), Digits.of(2 / condition, 3)),
        "loss",
        Box.around(0, 0, 5),
        new double[] {-4.5, 2},
        List.of(new double[2]),
        new Formula(
            (x, y) ->
                (Math.pow(along.applyAsDouble(x, y), 2)
                        + condition * Math.pow(wall.applyAsDouble(x, y), 2))
                    / 2,
            (x, y) -> cos * along.applyAsDouble(x, y) - sin * condition * wall.applyAsDouble(x, y),
            (x, y) ->
                sin * along.applyAsDouble(x, y) + cos * condition * wall.applyAsDouble(x, y)));
  }

  /** Turns the start about the origin. The picture widens, to hold it at any angle. */
  Landscape withStartTurned(double degrees) {
    return degrees == 0
        ? this
        : new Landscape(
            about, loss, Box.around(0, 0, 8), turned(start, degrees), minima, objective);
  }

  static double[] turned(double[] point, double degrees) {
    double cos = Math.cos(Math.toRadians(degrees));
    double sin = Math.sin(Math.toRadians(degrees));
    return new double[] {cos * point[0] - sin * point[1], sin * point[0] + cos * point[1]};
  }

  public static Landscape rosenbrock() {
    return new Landscape(
        "J = (1 − θ₀)² + 100(θ₁ − θ₀²)². The floor is easy to reach, and hard to follow.",
        "loss",
        Box.around(0, 0.6, 2),
        new double[] {-1.2, 1},
        List.of(new double[] {1, 1}),
        new Formula(
            (x, y) -> (1 - x) * (1 - x) + 100 * (y - x * x) * (y - x * x),
            (x, y) -> 2 * (x - 1) - 400 * x * (y - x * x),
            (x, y) -> 200 * (y - x * x)));
  }

  static Landscape saddle() {
    return new Landscape(
        "J = (θ₀² − 1)²/4 + θ₁²/2. The slope is 0 at the centre, which is no minimum.",
        "loss",
        Box.around(0, 0, 2),
        new double[] {0.0001, 1.2},
        List.of(new double[] {-1, 0}, new double[] {1, 0}),
        new Formula(
            (x, y) -> (x * x - 1) * (x * x - 1) / 4 + y * y / 2,
            (x, y) -> x * (x * x - 1),
            (x, y) -> y));
  }

  static Landscape kinks() {
    double[] rows = {-1, 0.3, 2};
    return new Landscape(
        "The MAE of the line θ₀x + θ₁ at x = −1, 0.3 and 2, where y = 0. The slope never fades.",
        "MAE",
        Box.around(0, 0, 5),
        new double[] {-4, 2.5},
        List.of(new double[2]),
        new Formula(
            (a, b) -> Arrays.stream(rows).map(x -> Math.abs(a * x + b)).sum() / rows.length,
            (a, b) -> Arrays.stream(rows).map(x -> Math.signum(a * x + b) * x).sum() / rows.length,
            (a, b) -> Arrays.stream(rows).map(x -> Math.signum(a * x + b)).sum() / rows.length));
  }

  static Landscape paper() {
    Dataset data = PaperProblem.create().training();
    double[] best = new LeastSquares(data).minimum();
    double weight = best[0];
    double intercept = best[best.length - 1];
    double mean = StatUtils.mean(data.column(0));
    double square = StatUtils.sumSq(data.column(0)) / data.rows();
    DoubleBinaryOperator across = (x, y) -> 2 * (square * (x - weight) + mean * (y - intercept));
    DoubleBinaryOperator up = (x, y) -> 2 * (mean * (x - weight) + y - intercept);
    return new Landscape(
        "The training MSE by the first weight and the intercept, with the other four weights at their best.",
        "MSE above its minimum",
        Box.around(Math.rint(weight), Math.rint(intercept), 4),
        new double[] {Math.rint(weight) - 3, Math.rint(intercept) - 1},
        List.of(new double[] {weight, intercept}),
        new Formula(
            (x, y) ->
                ((x - weight) * across.applyAsDouble(x, y)
                        + (y - intercept) * up.applyAsDouble(x, y))
                    / 2,
            across,
            up));
  }
}
