package bench;

import descent.coordinates.CoordinateDescent;
import descent.core.Dataset;
import descent.core.Vectors;
import java.util.Arrays;
import java.util.Random;
import java.util.function.BiConsumer;

/**
 * How a sweep's cost grows with the rows and with the columns, beside one that recomputes its
 * residuals. After {@code mvn compile}:
 *
 * <pre>java -cp target/solutions/classes src/bench/java/bench/SweepCost.java</pre>
 */
public final class SweepCost {
  private SweepCost() {}

  public static void main(String[] args) {
    report("keeping residuals", CoordinateDescent::exactSweep);
    report("recomputing them", SweepCost::naiveSweep);
  }

  private static void report(String name, BiConsumer<double[], Dataset> sweep) {
    double base = seconds(sweep, 200, 20);
    System.out.printf(
        "%-18s 10 times the rows: %5.1f times as long; 10 times the columns: %5.1f%n",
        name, seconds(sweep, 2000, 20) / base, seconds(sweep, 200, 200) / base);
  }

  private static void naiveSweep(double[] theta, Dataset data) {
    for (int j = 0; j < theta.length; j++) {
      double[] column = data.column(j);
      theta[j] -= Vectors.dot(column, Vectors.residuals(theta, data)) / Vectors.dot(column, column);
    }
  }

  /** Returns the median of nine quarter-second rounds, of which the first few warm the JIT. */
  private static double seconds(BiConsumer<double[], Dataset> sweep, int rows, int columns) {
    Random random = new Random(1);
    double[][] x = new double[rows][];
    Arrays.setAll(x, i -> random.doubles(columns, -1, 1).toArray());
    Dataset data = Dataset.of(x, random.doubles(rows).toArray());
    double[] theta = new double[columns];
    double[] rounds = new double[9];
    for (int round = 0; round < rounds.length; round++) {
      long start = System.nanoTime();
      int sweeps = 0;
      for (; System.nanoTime() - start < 250_000_000; sweeps++) {
        Arrays.fill(theta, 0);
        sweep.accept(theta, data);
      }
      rounds[round] = (System.nanoTime() - start) / 1e9 / sweeps;
    }
    Arrays.sort(rounds);
    return rounds[rounds.length / 2];
  }
}
