package descent.checks.losses;

import descent.checks.support.Expect;
import descent.checks.support.Golden;
import descent.core.Dataset;
import descent.core.Vectors;
import descent.diagnosis.Code;
import descent.diagnosis.Examination;
import descent.diagnosis.Probe;
import descent.diagnosis.Readings;
import descent.diagnosis.SmallFit;
import descent.losses.NormalEquation;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.util.MathArrays;

public final class NormalEquationProbe implements Probe.Remarking {
  @Override
  public Readings read(boolean fresh) {
    Dataset square = Golden.of("normal-equation", "square").data();
    double[][] wide = {{1, 2, 3}, {4, 5, 7}};
    double[][] sum = {{1, 0.1, 1.1}, {1, 0.7, 1.7}, {1, 0.2, 1.2}, {1, 0.9, 1.9}};
    double[][] large =
        Stream.of(sum).map(row -> MathArrays.scale(1e9 / 7, row)).toArray(double[][]::new);
    return new Readings()
        .numbers(
            "ordinary problems",
            () ->
                NormalEquation.solve(
                    fresh
                        ? Golden.of("mse", "tall").data()
                        : Golden.of("normal-equation", "tall").data()))
        .numbers("square problems", () -> NormalEquation.solve(square))
        .fact("tiny problems", () -> Expect.holds(NormalEquationTest::expectSolvedInTinyUnits))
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

  @Override
  public void examine(Examination exam) {
    double[][] sum = {{1, 0.1, 1.1}, {1, 0.7, 1.7}, {1, 0.2, 1.2}, {1, 0.9, 1.9}};
    Map<String, double[][]> unsolvable =
        new TreeMap<>(Map.of("rows", new double[][] {{1, 2, 3}, {4, 5, 7}}, "dependent", sum));
    unsolvable.forEach(
        (word, x) -> {
          String problem =
              word.equals("rows")
                  ? "X has fewer rows than columns"
                  : "a column is a sum of two others";
          exam.expect(
              () -> refusal(x, word).sum() != 0,
              "When " + problem + ", you return a θ and do not throw.");
          exam.expect(
              () -> refusal(x, word.replace("dependent", "dependent|singular|rank")).sum() != 2,
              "When " + problem + ", your exception does not use the word " + word + ".");
        });
    SmallFit fit = SmallFit.of(exam);
    for (double scale : new double[] {1, 1e-14}) {
      double[][] x =
          Arrays.stream(fit.data().x())
              .map(row -> MathArrays.scale(scale, row))
              .toArray(double[][]::new);
      exam.expect(
          () -> refusal(x, "").sum() == 0 || (scale < 1 && refusal(fit.data().x(), "").sum() != 0),
          scale == 1
              ? "You refuse an ordinary problem, whose columns are independent."
              : "You refuse independent columns when their numbers are small. The bound is relative to the column's length.");
    }
    exam.expect(
        () ->
            refusal(Arrays.copyOf(fit.data().x(), 2), "").sum() == 0
                || refusal(fit.data().x(), "").sum() != 0,
        "You refuse a square X, which has as many rows as columns.");
    exam.expect(
        () -> {
          double[] r = Vectors.residuals(NormalEquation.solve(fit.data()), fit.data());
          return Math.abs(Vectors.dot(fit.data().column(0), r))
                  + Math.abs(Vectors.dot(fit.data().column(1), r))
              < 1e-6;
        },
        "The gradient Xᵀr is not 0 at your θ, so it is not the least-squares fit.");
  }

  @Override
  public Optional<String> remark(Code code) {
    return code.calls(
            "MatrixUtils\\.inverse|DecompositionSolver\\.getInverse|(LU|Cholesky)Decomposition\\..*")
        ? Optional.of(
            "You form an inverse, or solve a square system such as XᵀX. That loses twice the digits that solving from Q and R does, which matters when columns are nearly dependent.")
        : Optional.empty();
  }
}
