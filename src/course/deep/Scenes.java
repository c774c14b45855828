package descent.checks.deep;

import descent.checks.deep.InitialisationTest.Layer;
import descent.checks.support.Sketch;
import descent.core.Dataset;
import descent.core.GradientTape;
import descent.core.Tensor;
import descent.deep.DeepNetwork;
import descent.deep.Tensors;
import descent.scenes.Picture;
import descent.scenes.Plot;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.apache.commons.math3.util.MathArrays;

/**
 * The pictures for a pass. Each runs only the exercise whose descriptor names it, and its parts.
 */
public final class Scenes {
  private Scenes() {}

  public static Picture crossed() {
    return Sketch.losses(
        "learning four points, crosswise",
        Plot.Axis.log("loss", 1e-3, 2),
        "with ReLU",
        losses(true),
        "without",
        losses(false));
  }

  private static double[] losses(boolean bent) {
    Random random = new Random(1);
    Tensor first = new Tensor(TensorsParts.matrix(2, 8, random));
    Tensor bias = new Tensor(1, 8);
    Tensor second = new Tensor(8, 2);
    GradientTape tape = new GradientTape(new Tensors());
    double[] losses = new double[200];
    for (int t = 0; t < losses.length; t++) {
      Tensor points = new Tensor(new double[][] {{1, 1}, {-1, -1}, {1, -1}, {-1, 1}});
      Tensor sums = tape.bias(tape.product(points, first), bias);
      Tensor loss =
          tape.softmaxLoss(
              tape.product(bent ? tape.relu(sums) : sums, second), new int[] {0, 0, 1, 1});
      tape.backward(loss);
      losses[t] = loss.value[0][0];
      for (Tensor w : List.of(first, bias, second)) {
        Arrays.setAll(
            w.value, i -> MathArrays.ebeSubtract(w.value[i], MathArrays.scale(0.1, w.gradient[i])));
        Arrays.setAll(w.gradient, i -> new double[w.columns()]);
      }
    }
    return losses;
  }

  public static Picture kept() {
    double[] yours = InitialisationTest.signal(Layer.RELU, Layer.RELU, new Random(1));
    double[] other = InitialisationTest.signal(Layer.RELU, Layer.TANH, new Random(1));
    return new Picture(
        new Plot(
            "the signal in layers of ReLU",
            Plot.Axis.linear("layer", 1, yours.length),
            Plot.Axis.log("signal", 1e-8, 100),
            List.of(
                Plot.Line.counted("your forTanh", Plot.Ink.OTHER, other),
                Plot.Line.counted("your forRelu", Plot.Ink.YOURS, yours))),
        Map.of("loss", yours[yours.length - 1], "other", other[other.length - 1]));
  }

  public static Picture learning() {
    Dataset unseen = DeepNetworkParts.images(300, new Random(2));
    Plot.Line curve =
        Plot.Line.of(
            "",
            Plot.Ink.YOURS,
            new double[] {0, 200, 600},
            images -> {
              List<Tensor> weights =
                  DeepNetwork.start(
                      DeepNetworkParts.PIXELS, DeepNetworkParts.CLASSES, new Random(1));
              if (images > 0) {
                DeepNetwork.train(weights, DeepNetworkParts.images((int) images, new Random(3)));
              }
              return Math.floor(100 * DeepNetworkTest.accuracy(weights, unseen));
            });
    return new Picture(
        new Plot(
            "new images that your network gets right",
            Plot.Axis.linear("images learned from", 0, 600),
            Plot.Axis.linear("%", 0, 100),
            List.of(
                Plot.Line.of("guessing", Plot.Ink.OTHER, new double[] {0, 600}, images -> 25),
                curve)),
        Map.of("untrained", curve.points()[0][1], "accuracy", curve.points()[2][1]));
  }
}
