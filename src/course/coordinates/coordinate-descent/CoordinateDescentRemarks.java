package descent.checks.coordinates;

import descent.coordinates.CoordinateDescent;
import descent.core.Dataset;
import descent.diagnosis.Code;
import descent.diagnosis.Remarks;
import java.util.Arrays;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.IntUnaryOperator;

public final class CoordinateDescentRemarks implements Remarks {
  @Override
  public Optional<String> on(Code code) {
    return onCost(CoordinateDescent::exactSweep)
        .or(() -> onCost((theta, data) -> CoordinateDescent.gradientSweep(theta, data, 0.01)));
  }

  static Optional<String> onCost(BiConsumer<double[], Dataset> sweep) {
    IntUnaryOperator work =
        columns -> {
          Random random = new Random(1);
          double[][] x = new double[3][];
          Arrays.setAll(x, i -> random.doubles(columns, 1, 2).toArray());
          Dataset data = Dataset.of(x, new double[] {1, 5, 2});
          return Code.operationsIn(() -> sweep.accept(new double[columns], data));
        };
    // Four times the columns is four times the work, or else nearly sixteen.
    return work.applyAsInt(24) > 8 * work.applyAsInt(6)
        ? Optional.of(
            "Your sweep works the residuals out again for each coordinate, so its cost grows as N·p². Keeping r up to date, as the lesson does, costs N·p.")
        : Optional.empty();
  }
}
