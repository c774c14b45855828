package descent.lab.report;

import descent.core.Dataset;
import descent.core.Vectors;
import descent.lab.data.Standardiser;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The elastic net's weights on standardised features, from the α that zeroes them all downwards.
 */
public record PenaltyPath(double rho, double[] alphas, double[][] thetas) {
  private static final double RHO = 0.5;
  private static final int ALPHAS_A_DECADE = 10;
  private static final int SWEEPS = 20;

  /** A tree's {@code ElasticNet.path}. */
  public interface Solver {
    double[][] path(Dataset data, double[] alphas, double rho, int sweeps);
  }

  /** Returns nothing if no feature pulls on the target at all. */
  static Optional<PenaltyPath> of(Solver solver, Dataset sample) {
    Dataset data = new Standardiser(sample).apply(sample);
    double strongest =
        IntStream.range(0, data.columns() - 1)
            .mapToDouble(j -> Math.abs(Vectors.dot(data.column(j), data.y())) / data.rows())
            .max()
            .orElse(0);
    if (strongest == 0) {
      return Optional.empty();
    }
    // The squared penalty fades only once α is far below 1, however large the target is.
    int decades = 3 + (int) Math.max(0, Math.ceil(Math.log10(strongest)));
    double[] alphas = new double[decades * ALPHAS_A_DECADE + 1];
    Arrays.setAll(alphas, k -> strongest / RHO * Math.pow(0.1, (double) k / ALPHAS_A_DECADE));
    double[][] thetas = solver.path(data, alphas, RHO, SWEEPS);
    return Optional.of(
        new PenaltyPath(
            RHO,
            Report.rounded(alphas),
            Arrays.stream(thetas).map(Report::rounded).toArray(double[][]::new)));
  }
}
