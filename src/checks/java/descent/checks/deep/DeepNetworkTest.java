package descent.checks.deep;

import static descent.checks.deep.DeepNetworkParts.CLASSES;
import static descent.checks.deep.DeepNetworkParts.PIXELS;
import static descent.checks.support.Expect.expectEqual;
import static descent.checks.support.Expect.expectThat;
import static descent.core.Vectors.dot;

import descent.checks.support.Checks;
import descent.checks.support.Golden;
import descent.checks.support.Kinds.Seed;
import descent.core.Dataset;
import descent.core.GradientTape;
import descent.core.Tensor;
import descent.deep.DeepNetwork;
import descent.deep.Tensors;
import descent.judging.Fuel;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.junit.jupiter.api.Test;

class DeepNetworkTest extends Checks {
  @Test
  void every_image_gets_a_score_for_every_class() {
    // Three images of 25 pixels go in, so three rows of four scores come out.
    Tensor logits =
        logits(
            DeepNetwork.start(PIXELS, CLASSES, random(1)), DeepNetworkParts.images(3, random(2)));
    expectEqual(
        "The rows and columns of the logits of 3 images",
        List.of(logits.rows(), logits.columns()),
        List.of(3, 4));
  }

  @Test
  void the_start_leaves_a_gradient_to_learn_from() {
    List<Tensor> weights = DeepNetwork.start(PIXELS, CLASSES, random(1));
    Dataset data = DeepNetworkParts.images(20, random(2));
    GradientTape tape = new GradientTape(new Tensors());
    tape.backward(
        tape.softmaxLoss(
            DeepNetwork.logits(tape, weights, new Tensor(data.x())),
            DeepNetworkParts.labels(data)));
    expectThat(
        weights.stream()
            .anyMatch(
                w -> w.rows() > 1 && Arrays.stream(w.gradient).anyMatch(row -> dot(row, row) > 0)),
        "At your start, every matrix of more than one row has a gradient of 0, so none can learn.");
  }

  @Property(tries = 3)
  void the_gradient_passes_two_layers_of_relu_and_reaches_every_weight(@ForAll @Seed long seed) {
    List<Tensor> weights = DeepNetwork.start(PIXELS, CLASSES, random(seed));
    Dataset data = DeepNetworkParts.images(20, random(seed + 1));
    DeepNetworkParts rules = new DeepNetworkParts();
    GradientTape tape = new GradientTape(rules);
    Tensor images = new Tensor(data.x());
    tape.backward(
        tape.softmaxLoss(DeepNetwork.logits(tape, weights, images), DeepNetworkParts.labels(data)));
    expectThat(
        rules.depthOf(images) >= 2,
        "On the tape, the layers of ReLU between your images and your logits number %s. Two are needed.",
        rules.depthOf(images));
    for (int k = 0; k < weights.size(); k++) {
      expectThat(
          rules.reached(weights.get(k)),
          "On the tape, your logits do not depend on weights.get(%s).",
          k);
    }
  }

  @Test
  void training_lowers_the_loss_on_its_own_images() {
    List<Tensor> weights = DeepNetwork.start(PIXELS, CLASSES, random(1));
    Dataset data = DeepNetworkParts.images(200, random(2));
    train(weights, DeepNetworkParts.images(200, random(2)));
    double loss =
        new GradientTape(null)
            .softmaxLoss(logits(weights, data), DeepNetworkParts.labels(data))
            .value[0][0];
    expectThat(
        loss < 1.2,
        "After training on 200 images, your loss on them is %s.\nEqual scores would have log 4 = 1.39, and under 1.2 is needed.",
        loss);
  }

  /** A network that is right 97 times in 100 falls short here less than once in a million runs. */
  @Property(tries = 1, shrinking = ShrinkingMode.OFF)
  void it_names_nine_in_ten_new_images_which_no_linear_model_can(@ForAll @Seed long seed) {
    Random random = random(seed);
    List<Tensor> weights = DeepNetwork.start(PIXELS, CLASSES, new Random(random.nextLong()));
    Dataset data = DeepNetworkParts.images(600, random);
    train(weights, data);
    double accuracy = accuracy(weights, DeepNetworkParts.images(500, random));
    expectThat(
        accuracy >= 0.9,
        "Your top score is right for %s%% of new images, and for %s%% of those it learned from.",
        Math.round(100 * accuracy - 0.5),
        Math.round(100 * accuracy(weights, data) - 0.5));
    Golden clean = Golden.of("deep-network", "every stroke");
    expectThat(
        accuracy(weights, clean.data()) >= 0.85,
        "Of all 72 strokes without noise, you name %s%%. scikit-learn's linear model names %s%%.",
        Math.round(100 * accuracy(weights, clean.data())),
        Math.round(100 * clean.number("linear")));
  }

  private static void train(List<Tensor> weights, Dataset data) {
    // The tape's own work is not in a student's file, so nothing else counts it.
    Fuel.note(100_000L * data.rows());
    DeepNetwork.train(weights, data);
  }

  static double accuracy(List<Tensor> weights, Dataset data) {
    double[][] scores = logits(weights, data).value;
    return IntStream.range(0, data.rows())
        .map(i -> new ArrayRealVector(scores[i], false).getMaxIndex() == data.y()[i] ? 1 : 0)
        .average()
        .orElseThrow();
  }

  private static Tensor logits(List<Tensor> weights, Dataset data) {
    return DeepNetwork.logits(new GradientTape(new Tensors()), weights, new Tensor(data.x()));
  }
}
