package descent.training;

import static org.assertj.core.api.Assertions.assertThat;

import descent.batching.FullBatch;
import descent.batching.Stochastic;
import descent.checks.support.Bowl;
import descent.core.Optimizer;
import descent.core.Outcome;
import descent.core.Schedule;
import descent.core.Stopping;
import descent.lab.LeastSquares;
import descent.lab.PaperProblem;
import descent.lab.Problem;
import descent.losses.Mse;
import descent.optimizers.Adadelta;
import descent.optimizers.Adagrad;
import descent.optimizers.Adam;
import descent.optimizers.Momentum;
import descent.optimizers.Nesterov;
import descent.optimizers.RmsProp;
import descent.optimizers.Sgd;
import descent.pytorch.TorchAdagrad;
import descent.pytorch.TorchMomentum;
import descent.pytorch.TorchNesterov;
import descent.pytorch.TorchRmsProp;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.math3.util.MathArrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The solutions working together, which no single exercise's checks can show. */
class SchedulesTest {
  static Stream<Arguments> everyPair() {
    Map<String, Supplier<Optimizer>> optimizers = new LinkedHashMap<>();
    optimizers.put("sgd", Sgd::new);
    optimizers.put("momentum", () -> new Momentum(3, 0.5));
    optimizers.put("nesterov", () -> new Nesterov(3, 0.5));
    optimizers.put("adagrad", () -> new Adagrad(3, 1e-8));
    optimizers.put("rmsprop", () -> new RmsProp(3, 0.9, 1e-8));
    optimizers.put("adadelta", () -> new Adadelta(3, 0.9, 0.1));
    optimizers.put("adam", () -> new Adam(3, 0.9, 0.999, 1e-8));
    optimizers.put("torch-momentum", () -> new TorchMomentum(3, 0.5));
    optimizers.put("torch-nesterov", () -> new TorchNesterov(3, 0.5));
    optimizers.put("torch-adagrad", () -> new TorchAdagrad(3, 1e-10));
    optimizers.put("torch-rmsprop", () -> new TorchRmsProp(3, 0.99, 1e-8));
    Map<String, Supplier<Schedule>> schedules =
        Map.of(
            "inverse root", () -> Decay.inverseRoot(0.5),
            "inverse", () -> Decay.inverse(4),
            "bold driver", () -> new BoldDriver(1e-4));
    List<Arguments> pairs = new ArrayList<>();
    optimizers.forEach(
        (name, optimizer) ->
            schedules.forEach(
                (kind, schedule) ->
                    pairs.add(Arguments.of(name + ", " + kind, optimizer.get(), schedule.get()))));
    return pairs.stream();
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("everyPair")
  void every_schedule_takes_every_optimizer_to_the_minimum(
      String name, Optimizer optimizer, Schedule schedule) {
    Bowl bowl = new Bowl(3, 1);
    double[] theta = bowl.start();
    Outcome outcome =
        new TrainingLoop(new Mse(), new FullBatch(bowl.data().rows()), optimizer, schedule)
            .train(theta, bowl.data(), new Stopping(5000, 1e-14, 1e9), new Random(1));
    assertThat(outcome.reason()).isNotEqualTo(Outcome.Reason.DIVERGED);
    // RMSProp circles at the distance of its last rate, here 0.007; the start was 0.5 away.
    assertThat(MathArrays.distance(theta, bowl.minimum())).isLessThan(0.01);
  }

  @Test
  void on_the_papers_single_rows_decay_goes_below_a_constant_rates_noise_floor() {
    assertThat(excessLoss(Decay.inverseRoot(0.2)))
        .isLessThan(excessLoss(Schedule.constant(0.2)) / 10);
  }

  private static double excessLoss(Schedule schedule) {
    Problem problem = PaperProblem.create();
    LeastSquares exact = new LeastSquares(problem.training());
    double[] theta = problem.start().clone();
    new TrainingLoop(new Mse(), new Stochastic(900), new Sgd(), schedule)
        .train(theta, problem.training(), new Stopping(50_000, 0, 1e9), new Random(1));
    return exact.mse(theta) - exact.mse(exact.minimum());
  }
}
