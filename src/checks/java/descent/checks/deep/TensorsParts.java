package descent.checks.deep;

import static descent.checks.support.Expect.about;
import static descent.checks.support.Expect.expectClose;
import static descent.checks.support.Expect.expectEqual;
import static descent.core.Vectors.dot;

import descent.checks.support.Numbers;
import descent.checks.support.StandIns;
import descent.core.GradientTape;
import descent.core.Tensor;
import descent.deep.Tensors;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.MathArrays;

/** One operation on some inputs. Those that it does not take are null. */
record TensorsParts(String operation, double[][] a, double[][] b, int[] labels) {
  static TensorsParts drawn(String operation, Random random) {
    double[][] a = matrix(random.nextInt(1, 4), random.nextInt(1, 4), random);
    int columns = a[0].length;
    return switch (operation) {
      case "product" ->
          new TensorsParts(operation, a, matrix(columns, random.nextInt(1, 4), random), null);
      case "bias" -> new TensorsParts(operation, a, matrix(1, columns, random), null);
      case "relu" -> new TensorsParts(operation, a, null, null);
      default -> new TensorsParts(operation, a, null, random.ints(a.length, 0, columns).toArray());
    };
  }

  /** No entry is 0, where ReLU has its kink. */
  static double[][] matrix(int rows, int columns, Random random) {
    double[][] matrix = new double[rows][];
    Arrays.setAll(matrix, i -> random.ints(columns, -3, 3).mapToDouble(n -> n + 0.5).toArray());
    return matrix;
  }

  Tensor forward() {
    return forward(new Tensor(a), b == null ? null : new Tensor(b));
  }

  /** Returns how fast the result's weighted sum changes with each entry of one input. */
  double[][] slopes(double[][] input, double[][] weights) {
    double[][] slopes = new double[input.length][];
    for (int i = 0; i < input.length; i++) {
      int changed = i;
      double[] kept = input[i];
      slopes[i] =
          StandIns.slopes(
              row -> {
                input[changed] = row;
                double[][] result = forward().value;
                return IntStream.range(0, weights.length)
                    .mapToDouble(k -> dot(weights[k], result[k]))
                    .sum();
              },
              kept);
      input[i] = kept;
    }
    return slopes;
  }

  /** Calls the rule twice, as a second call must add to what the first has left. */
  void expectShares(double[][] ofResult, double[][] ofA, double[][] ofB, double within) {
    Tensor first = new Tensor(times(1, a));
    Tensor second = b == null ? null : new Tensor(times(1, b));
    Tensor result = forward(first, second);
    Arrays.setAll(result.gradient, i -> ofResult[i].clone());
    for (int calls = 1; calls <= 2; calls++) {
      backward(first, second, result);
      String after = calls == 1 ? "" : ", after two calls";
      String format = "%s gradient in %s%s,\nfor %s and a result whose gradient is %s";
      expectClose(
          about(format, labels == null ? "a's" : "The logits'", operation, after, this, ofResult),
          first.gradient,
          times(calls, ofA),
          within);
      expectEqual("The first input's value after " + operation, first.value, a);
      expectEqual("The result's gradient after " + operation, result.gradient, ofResult);
      expectEqual("The result's value after " + operation, result.value, forward().value);
      if (second != null) {
        expectClose(
            about(format, "b's", operation, after, this, ofResult),
            second.gradient,
            times(calls, ofB),
            within);
        expectEqual("b's value after " + operation, second.value, b);
      }
    }
  }

  private Tensor forward(Tensor first, Tensor second) {
    GradientTape tape = new GradientTape(null);
    return switch (operation) {
      case "product" -> tape.product(first, second);
      case "bias" -> tape.bias(first, second);
      case "relu" -> tape.relu(first);
      default -> tape.softmaxLoss(first, labels);
    };
  }

  private void backward(Tensor first, Tensor second, Tensor result) {
    switch (operation) {
      case "product" -> new Tensors().product(first, second, result);
      case "bias" -> new Tensors().bias(first, second, result);
      case "relu" -> new Tensors().relu(first, result);
      default -> new Tensors().softmaxLoss(first, labels.clone(), result);
    }
  }

  private static double[][] times(int factor, double[][] matrix) {
    return Arrays.stream(matrix).map(row -> MathArrays.scale(factor, row)).toArray(double[][]::new);
  }

  @Override
  public String toString() {
    return labels != null
        ? "the logits " + Numbers.show(a) + " and the labels " + Numbers.show(labels)
        : "a = " + Numbers.show(a) + (b == null ? "" : ", b = " + Numbers.show(b));
  }
}
