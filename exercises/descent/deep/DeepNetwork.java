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
    throw new UnsupportedOperationException("TODO");
  }

  public static Tensor logits(GradientTape tape, List<Tensor> weights, Tensor images) {
    throw new UnsupportedOperationException("TODO");
  }

  public static void train(List<Tensor> weights, Dataset data) {
    throw new UnsupportedOperationException("TODO");
  }
}
