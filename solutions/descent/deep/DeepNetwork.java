package descent.deep;

import descent.core.Dataset;
import descent.core.GradientTape;
import descent.core.Tensor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/*
 * A deep network
 *
 * Each image has 5 × 5 noisy pixels of about 0, and one stroke of 1s or −1s:
 * across, down, or on either slant. It may be anywhere. No linear model can
 * tell these four classes apart, but a network on your own Tensors can.
 *
 * start makes its weights, in any order that suits you. logits takes images,
 * one a row, and gives each a score for every class. It uses only those weights
 * and the tape's operations, with two or more layers of ReLU:
 *
 *     tape.product(a, b)      tape.bias(a, b)      tape.relu(a)
 *
 * train moves the weights' values. It gets 200 to 600 images: data.x()[i] is
 * one, (int) data.y()[i] its class. Make a tape: new GradientTape(new
 * Tensors()). Then tape.backward(tape.softmaxLoss(logits, labels)) adds to
 * every gradient.
 *
 * After 600, the top score must be right for 90% of new images. The layers,
 * batches, rate and optimizer are up to you. A second's work is ample.
 */
public final class DeepNetwork {
  private DeepNetwork() {}

  /** new Tensor(rows, columns) is all zeros, and new Tensor(array) wraps an array. */
  public static List<Tensor> start(int pixels, int classes, Random random) {
    int[] widths = {pixels, 48, 16, classes};
    List<Tensor> weights = new ArrayList<>();
    for (int layer = 1; layer < widths.length; layer++) {
      Tensor w = new Tensor(widths[layer - 1], widths[layer]);
      for (double[] row : w.value) {
        Arrays.setAll(row, j -> Math.sqrt(2.0 / w.rows()) * random.nextGaussian());
      }
      weights.add(w);
      weights.add(new Tensor(1, widths[layer]));
    }
    return weights;
  }

  public static Tensor logits(GradientTape tape, List<Tensor> weights, Tensor images) {
    Tensor signal = images;
    for (int k = 0; k < weights.size(); k += 2) {
      Tensor input = k == 0 ? signal : tape.relu(signal);
      signal = tape.bias(tape.product(input, weights.get(k)), weights.get(k + 1));
    }
    return signal;
  }

  public static void train(List<Tensor> weights, Dataset data) {
    GradientTape tape = new GradientTape(new Tensors());
    int steps = data.rows();
    for (int t = 0; t < steps; t++) {
      // The images come in no order, so batches may simply go round and round them.
      Dataset batch =
          data.select(IntStream.range(12 * t, 12 * t + 12).map(i -> i % steps).toArray());
      int[] labels = Arrays.stream(batch.y()).mapToInt(y -> (int) y).toArray();
      tape.backward(tape.softmaxLoss(logits(tape, weights, new Tensor(batch.x())), labels));
      double rate = 0.4 * (steps - t) / steps; // it fades, so that the batches' noise dies away
      for (Tensor w : weights) {
        for (int i = 0; i < w.rows(); i++) {
          for (int j = 0; j < w.columns(); j++) {
            w.value[i][j] -= rate * w.gradient[i][j];
          }
          Arrays.fill(w.gradient[i], 0);
        }
      }
    }
  }
}
