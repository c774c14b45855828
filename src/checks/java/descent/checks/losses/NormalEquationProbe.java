package descent.checks.losses;

import descent.checks.support.Golden;
import descent.core.Dataset;
import descent.diagnosis.Probe;
import descent.diagnosis.Readings;
import descent.losses.NormalEquation;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.util.MathArrays;

public final class NormalEquationProbe implements Probe {
  @Override
  public Readings read() {
    Dataset square = Golden.of("normal-equation", "square").data();
    double[][] wide = {{1, 2, 3}, {4, 5, 7}};
    double[][] sum = {{1, 0.1, 1.1}, {1, 0.7, 1.7}, {1, 0.2, 1.2}, {1, 0.9, 1.9}};
    double[][] large =
        Stream.of(sum).map(row -> MathArrays.scale(1e9 / 7, row)).toArray(double[][]::new);
    return new Readings()
        .numbers(
            "ordinary problems",
            () -> NormalEquation.solve(Golden.of("normal-equation", "tall").data()))
        .numbers("square problems", () -> NormalEquation.solve(square))
        .counts("too few rows", () -> refusal(wide, "rows"))
        .counts("dependent columns", () -> refusal(sum, "dependent|singular|rank"))
        .counts("large dependent columns", () -> refusal(large, "dependent|singular|rank"));
  }

  /** Returns 0 for an answer, 1 for a refusal that has one of the words, and 2 for any other. */
  private static IntStream refusal(double[][] x, String words) {
    Dataset data = Dataset.of(x, Arrays.copyOf(new double[] {1, 2, 3, 5}, x.length));
    try {
      NormalEquation.solve(data);
      return IntStream.of(0);
    } catch (IllegalArgumentException e) {
      return IntStream.of(
          String.valueOf(e.getMessage()).matches("(?is).*(" + words + ").*") ? 1 : 2);
    }
  }
}
