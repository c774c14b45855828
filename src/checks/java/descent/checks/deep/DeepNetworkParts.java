package descent.checks.deep;

import descent.core.BackwardRules;
import descent.core.Dataset;
import descent.core.Tensor;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;

/**
 * Makes the images. As a tape's rules, it finds what leads to the loss, and through how many ReLUs.
 */
final class DeepNetworkParts implements BackwardRules {
  static final int SIDE = 5;
  static final int PIXELS = SIDE * SIDE;
  static final int CLASSES = 4;

  private static final double NOISE = 0.1;

  /** By class, how far it is from one pixel of a stroke to the next. */
  private static final int[] STRIDES = {1, SIDE, SIDE + 1, SIDE - 1};

  private final Map<Tensor, Integer> depths = new HashMap<>();

  static Dataset images(int count, Random random) {
    double[][] x = new double[count][PIXELS];
    double[] y = new double[count];
    for (int i = 0; i < count; i++) {
      int kind = random.nextInt(CLASSES);
      int middle = SIDE * random.nextInt(1, SIDE - 1) + random.nextInt(1, SIDE - 1);
      int ink = random.nextBoolean() ? 1 : -1;
      Arrays.setAll(x[i], j -> NOISE * random.nextGaussian());
      for (int along = -1; along <= 1; along++) {
        x[i][middle + along * STRIDES[kind]] += ink;
      }
      y[i] = kind;
    }
    return Dataset.of(x, y);
  }

  static int[] labels(Dataset data) {
    return Arrays.stream(data.y()).mapToInt(y -> (int) y).toArray();
  }

  boolean reached(Tensor tensor) {
    return depths.containsKey(tensor);
  }

  int depthOf(Tensor tensor) {
    return depths.getOrDefault(tensor, 0);
  }

  @Override
  public void product(Tensor a, Tensor b, Tensor result) {
    reach(result, 0, a, b);
  }

  @Override
  public void bias(Tensor a, Tensor b, Tensor result) {
    reach(result, 0, a, b);
  }

  @Override
  public void relu(Tensor a, Tensor result) {
    reach(result, 1, a);
  }

  @Override
  public void softmaxLoss(Tensor logits, int[] labels, Tensor result) {
    depths.put(logits, 0);
  }

  private void reach(Tensor result, int layers, Tensor... inputs) {
    if (reached(result)) {
      for (Tensor input : inputs) {
        depths.merge(input, depthOf(result) + layers, Math::max);
      }
    }
  }
}
