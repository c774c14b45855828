package descent.training;

import static descent.checks.support.Expect.expectClose;
import static org.assertj.core.api.Assertions.assertThat;

import descent.batching.FullBatch;
import descent.batching.Stochastic;
import descent.checks.support.Bowl;
import descent.core.Optimizer;
import descent.core.Schedule;
import descent.core.Stopping;
import descent.course.Course;
import descent.course.Exercise;
import descent.course.OptimizerFacts;
import descent.lab.LeastSquares;
import descent.lab.PaperProblem;
import descent.lab.Problem;
import descent.losses.Mse;
import descent.optimizers.Sgd;
import descent.rules.Rule;
import descent.rules.Run;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.util.MathArrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The solutions working together, which no single exercise's checks can show. */
class SchedulesTest {
  /** A schedule, and its rate worked out afresh from all the losses so far. */
  private record Kind(
      String name, Supplier<Schedule> schedule, ToDoubleFunction<List<Double>> rate) {
    @Override
    public String toString() {
      return name;
    }
  }

  static Stream<Arguments> everyPair() {
    List<Kind> kinds =
        List.of(
            new Kind(
                "inverse root", () -> Decay.inverseRoot(0.1), seen -> 0.1 / Math.sqrt(seen.size())),
            new Kind("inverse", () -> Decay.inverse(0.1), seen -> 0.1 / seen.size()),
            new Kind("bold driver", () -> new BoldDriver(0.1), SchedulesTest::boldly));
    return Course.exercises().stream()
        .filter(exercise -> exercise.optimizer() != null)
        .flatMap(exercise -> kinds.stream().map(kind -> Arguments.of(exercise, kind)));
  }

  /** That every pair converges is no theorem: RMSProp circles, and η/t can stop far short. */
  @ParameterizedTest(name = "{0}, {1}")
  @MethodSource("everyPair")
  void the_training_loop_takes_the_steps_that_the_rule_and_the_schedule_give(
      Exercise exercise, Kind kind) throws ClassNotFoundException {
    Rule rule = exercise.optimizer().rule();
    for (int seed = 1; seed <= 20; seed++) {
      Bowl bowl = new Bowl(3, seed);
      Run run = new Run(rule, 3, rule.usualSettings());
      double[] expected = bowl.start();
      List<Double> losses = new ArrayList<>();
      while (losses.size() < 12) {
        losses.add(bowl.objective().value(expected));
        run.step(expected, bowl.objective()::gradient, kind.rate().applyAsDouble(losses));
      }
      Optimizer optimizer =
          OptimizerFacts.construct(
              Class.forName(exercise.qualifiedName()), 3, rule.usualSettings());
      double[] theta = bowl.start();
      new TrainingLoop(
              new Mse(), new FullBatch(bowl.data().rows()), optimizer, kind.schedule().get())
          .train(theta, bowl.data(), new Stopping(losses.size(), 0, 1e9), new Random(1));
      expectClose("θ on bowl " + seed, theta, expected);
    }
  }

  /** With curvatures from ¼ to 1, a step at a rate η ≤ 1 leaves at most 1 − η/4 of the distance. */
  @Test
  void plain_descent_at_a_decaying_rate_comes_as_near_as_the_theorem_says() {
    double bound = 0.5;
    for (int t = 1; t <= 400; t++) {
      bound *= 1 - 0.25 / Math.sqrt(t);
    }
    for (int seed = 1; seed <= 20; seed++) {
      Bowl bowl = new Bowl(3, seed);
      double[] theta = bowl.start();
      new TrainingLoop(
              new Mse(), new FullBatch(bowl.data().rows()), new Sgd(), Decay.inverseRoot(1))
          .train(theta, bowl.data(), new Stopping(400, 0, 1e9), new Random(1));
      assertThat(MathArrays.distance(theta, bowl.minimum())).isLessThan(bound);
    }
  }

  private static double boldly(List<Double> losses) {
    long rises =
        IntStream.range(1, losses.size()).filter(t -> losses.get(t) > losses.get(t - 1)).count();
    return 0.1 * Math.pow(0.5, rises) * Math.pow(1.1, losses.size() - 1 - rises);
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
