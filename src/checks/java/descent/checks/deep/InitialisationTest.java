package descent.checks.deep;

import static descent.checks.support.Expect.expectClose;
import static descent.checks.support.Expect.expectThat;
import static descent.core.Vectors.dot;

import descent.checks.support.Checks;
import descent.checks.support.Golden;
import descent.checks.support.Kinds.Seed;
import descent.deep.Initialisation;
import descent.judging.Fuel;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.util.MathArrays;
import org.junit.jupiter.api.Test;

/**
 * Each mean is of 20,000 outputs. With weights from a bell or an even spread, its standard error is
 * under 1.6%, so the 12% that is allowed is over seven of those.
 */
class InitialisationTest extends Checks {
  private static final int OUTPUTS = 20_000;
  private static final double ALLOWED = 0.12;

  /** A kind of layer, and the size of signal that it is given. */
  enum Layer {
    TANH(Math::tanh, 0.01),
    RELU(sum -> Math.max(sum, 0), 1);

    private final DoubleUnaryOperator function;
    private final double size;

    Layer(DoubleUnaryOperator function, double size) {
      this.function = function;
      this.size = size;
    }

    double[][] weights(int inputs, int outputs, Random random) {
      double[][] w =
          this == TANH
              ? Initialisation.forTanh(inputs, outputs, random)
              : Initialisation.forRelu(inputs, outputs, random);
      expectThat(
          w.length == inputs && Arrays.stream(w).allMatch(row -> row.length == outputs),
          "%s should give %s rows, one for each input, of %s weights each.",
          this,
          inputs,
          outputs);
      return w;
    }

    double[] pass(double[] x, double[][] w) {
      int outputs = w[0].length;
      double[] h = new double[outputs];
      for (int j = 0; j < outputs; j++) {
        for (int i = 0; i < x.length; i++) {
          h[j] += x[i] * w[i][j];
        }
        h[j] = function.applyAsDouble(h[j]);
      }
      Fuel.note(20L * x.length * outputs);
      return h;
    }

    @Override
    public String toString() {
      return this == TANH ? "forTanh" : "forRelu";
    }
  }

  @Test
  void one_tanh_layer_keeps_a_small_signal() {
    // x is [0.01, 0.03], whose mean square is 0.0005. So that of the five outputs must be too.
    expectKept(Layer.TANH, new double[] {1, 3}, 5, random(1));
  }

  @Test
  void one_relu_layer_keeps_the_signal() {
    expectKept(Layer.RELU, new double[] {1, 3}, 5, random(1));
  }

  @Test
  void the_weights_centre_on_0_and_are_as_widely_spread_as_in_pytorch() {
    for (Golden golden : Golden.all("initialisation")) {
      Layer layer = Layer.valueOf(golden.text("layer"));
      int inputs = golden.count("inputs");
      int outputs = golden.count("outputs");
      Random random = random(2);
      double[] w =
          Stream.generate(() -> layer.weights(inputs, outputs, random))
              .limit(OUTPUTS / (inputs * outputs))
              .flatMap(Arrays::stream)
              .flatMapToDouble(Arrays::stream)
              .toArray();
      double spread = golden.number("spread");
      String what = " of the weights from " + layer + golden.describe("inputs", "outputs");
      expectClose("The mean" + what, rounded(StatUtils.mean(w)), 0, ALLOWED * spread);
      expectClose(
          "The root mean square" + what,
          rounded(Math.sqrt(meanSquare(w))),
          spread,
          ALLOWED / 2 * spread);
    }
  }

  @Property(tries = 3)
  void any_signal_is_kept_by_any_shape_of_layer(@ForAll @Seed long seed) {
    Random random = random(seed);
    for (Layer layer : Layer.values()) {
      double[] x = random.ints(random.nextInt(1, 6), 1, 4).asDoubleStream().toArray();
      expectKept(layer, x, random.nextInt(2, 12), random);
    }
  }

  @Test
  void the_weights_come_from_random_and_the_units_differ() {
    for (Layer layer : Layer.values()) {
      double[][] w = layer.weights(60, 3, random(3));
      expectThat(
          Arrays.deepEquals(w, layer.weights(60, 3, random(3))),
          "%s gives other weights from an equal Random. Draw from the one that you are given.",
          layer);
      expectThat(
          !Arrays.deepEquals(w, layer.weights(60, 3, random(4))),
          "%s gives the same weights from another Random.",
          layer);
      expectThat(
          Arrays.stream(w).anyMatch(row -> row[0] != row[1]),
          "%s gives two outputs just the same weights.",
          layer);
    }
  }

  /** The signal wanders by chance. Over three runs, a factor of 3,000 is eight standard errors. */
  @Test
  void the_signal_survives_twenty_layers() {
    for (Layer layer : Layer.values()) {
      Random random = random();
      double[] factors = new double[3];
      Arrays.setAll(factors, run -> signal(layer, layer, random)[19]);
      double factor = StatUtils.geometricMean(factors);
      expectThat(
          factor > 1 / 3000.0 && factor < 3000,
          "Twenty layers of 48 from %s multiply the signal's mean square by about %s.",
          layer,
          rounded(factor));
    }
  }

  /** Returns the mean square after each of twenty layers, over that of the input. */
  static double[] signal(Layer layer, Layer drawnFor, Random random) {
    double[] x = new double[48];
    Arrays.fill(x, layer.size);
    double[] factors = new double[20];
    for (int depth = 0; depth < factors.length; depth++) {
      x = layer.pass(x, drawnFor.weights(x.length, x.length, random));
      factors[depth] = meanSquare(x) / (layer.size * layer.size);
    }
    return factors;
  }

  private static void expectKept(Layer layer, double[] shape, int outputs, Random random) {
    double[] x = MathArrays.scale(layer.size, shape);
    int draws = OUTPUTS / outputs;
    double sum = 0;
    for (int draw = 0; draw < draws; draw++) {
      sum += meanSquare(layer.pass(x, layer.weights(x.length, outputs, random)));
    }
    double factor = sum / draws / meanSquare(x);
    expectThat(
        Math.abs(factor - 1) <= ALLOWED,
        "With x = %s and %s outputs, the weights from %s multiply the\nsignal's mean square by about %s. It should stay as it is.",
        x,
        outputs,
        layer,
        rounded(factor));
  }

  private static double meanSquare(double[] values) {
    return dot(values, values) / values.length;
  }

  private static double rounded(double value) {
    return Double.isFinite(value)
        ? new BigDecimal(value).round(new MathContext(2)).doubleValue()
        : value;
  }
}
