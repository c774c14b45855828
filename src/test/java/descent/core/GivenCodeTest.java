package descent.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import descent.batching.Epochs;
import descent.batching.FullBatch;
import descent.batching.MiniBatch;
import descent.batching.Stochastic;
import descent.optimizers.Adadelta;
import descent.optimizers.Adagrad;
import descent.optimizers.Adam;
import descent.optimizers.Momentum;
import descent.optimizers.Nesterov;
import descent.optimizers.RmsProp;
import descent.pytorch.TorchAdagrad;
import descent.pytorch.TorchMomentum;
import descent.pytorch.TorchNesterov;
import descent.pytorch.TorchRmsProp;
import descent.search.Annealing;
import descent.training.BoldDriver;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The code that students are given, which their checks therefore do not judge. */
class GivenCodeTest {
  static Stream<Arguments> refusals() {
    return Stream.of(
        refusal("dimension must be at least 1, but is 0", () -> new Adam(0, 0.9, 0.9, 1)),
        refusal("beta1 must be at least 0 and below 1, but is 1.0", () -> new Adam(1, 1, 0.9, 1)),
        refusal("beta2 must be at least 0 and below 1, but is -0.1", () -> new Adam(1, 0, -0.1, 1)),
        refusal(
            "gamma must be at least 0 and below 1, but is NaN", () -> new Momentum(1, Double.NaN)),
        refusal("gamma", () -> new Nesterov(1, 1)),
        refusal("epsilon must be a positive number, but is 0.0", () -> new Adagrad(1, 0)),
        refusal("epsilon", () -> new RmsProp(1, 0.9, Double.POSITIVE_INFINITY)),
        refusal("gamma", () -> new Adadelta(1, 2, 1)),
        refusal("mu", () -> new TorchMomentum(1, 1)),
        refusal("mu", () -> new TorchNesterov(1, 1)),
        refusal("epsilon", () -> new TorchAdagrad(1, -1)),
        refusal("gamma", () -> new TorchRmsProp(1, 1, 1)),
        refusal("firstRate", () -> new BoldDriver(0)),
        refusal("firstTemperature", () -> new Annealing(0, 0.5, new Random(1))),
        refusal("cooling", () -> new Annealing(1, 1.5, new Random(1))),
        refusal("rows", () -> new FullBatch(0)),
        refusal("rows", () -> new Stochastic(0)),
        refusal("batchSize must be from 1 to 3, but is 4", () -> new MiniBatch(3, 4)),
        refusal("batchSize must be from 1 to 3, but is 0", () -> new Epochs(3, 0)),
        refusal(
            "grow must be above 1.0 and below Infinity",
            () -> Require.between("grow", 1, 1, Double.POSITIVE_INFINITY)),
        refusal("rate", () -> Schedule.constant(0)),
        refusal("tolerance must be 0 or more", () -> new Stopping(1, -1, 1)),
        refusal("number of rows", () -> Dataset.of(new double[0][], new double[0])),
        refusal("1 rows have 2 targets", () -> Dataset.of(new double[1][1], new double[2])),
        refusal("differ in length", () -> Dataset.of(new double[][] {{1}, {1, 2}}, new double[2])));
  }

  private static Arguments refusal(String message, Runnable construction) {
    return Arguments.of(message, construction);
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("refusals")
  void a_bad_argument_is_named_and_quoted(String message, Runnable construction) {
    assertThatIllegalArgumentException()
        .isThrownBy(construction::run)
        .withMessageContaining(message);
  }

  @Test
  void selecting_rows_keeps_the_order_asked_for() {
    Dataset rows = Dataset.of(new double[][] {{1}, {2}, {3}}, new double[] {4, 5, 6}).select(2, 0);
    assertThat(rows).hasToString("X = [[3.0], [1.0]], y = [6.0, 4.0]");
  }
}
