package descent.coordinates;

import static descent.core.Vectors.residuals;

import descent.core.Dataset;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/*
 * Coordinate descent on the MAE
 *
 * Move θⱼ by δ, and row i's error is |xᵢⱼ| · |δ − vᵢ|, where vᵢ is the move that
 * would make that row exact. A sum of such terms is least at a weighted median:
 *
 *     vᵢ = −rᵢ / xᵢⱼ,  wᵢ = |xᵢⱼ|       for the rows where xᵢⱼ ≠ 0
 *     δ = the smallest v with at least half of all the weight at or below it
 *     θⱼ ← θⱼ + δ
 *     r ← r + δxⱼ
 *
 * Sweep j = 0, 1, … in order, and leave θⱼ alone if its column is all zeros.
 *
 * The loss never rises, but this can stall above the minimum: in a crease that
 * runs diagonally, every move along one axis is uphill. The lasso is safe from
 * that, as its creases run along the axes.
 */
public final class CoordinateMae {
  private CoordinateMae() {}

  /** Returns the weighted median, leaving both arrays as they are. Every weight is positive. */
  public static double weightedMedian(double[] values, double[] weights) {
    Integer[] order = IntStream.range(0, values.length).boxed().toArray(Integer[]::new);
    Arrays.sort(order, Comparator.comparingDouble(i -> values[i]));
    double half = Arrays.stream(weights).sum() / 2;
    int k = 0;
    double soFar = weights[order[0]];
    while (soFar < half) {
      k++;
      soFar += weights[order[k]];
    }
    return values[order[k]];
  }

  /** Takes each coordinate to its exact minimum, moving theta in place. */
  public static void sweep(double[] theta, Dataset data) {
    double[] r = residuals(theta, data); // r = Xθ − y
    for (int j = 0; j < theta.length; j++) {
      double[] column = data.column(j);
      int[] rows = IntStream.range(0, r.length).filter(i -> column[i] != 0).toArray();
      double[] moves = Arrays.stream(rows).mapToDouble(i -> -r[i] / column[i]).toArray();
      double[] weights = Arrays.stream(rows).mapToDouble(i -> Math.abs(column[i])).toArray();
      double delta = rows.length == 0 ? 0 : weightedMedian(moves, weights); // δ = the median of v
      theta[j] += delta; // θⱼ ← θⱼ + δ
      for (int i = 0; i < r.length; i++) {
        r[i] += delta * column[i]; // r ← r + δxⱼ
      }
    }
  }
}
