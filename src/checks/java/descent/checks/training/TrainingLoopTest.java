package descent.checks.training;

import static descent.checks.support.Expect.about;
import static descent.checks.support.Expect.expectClose;
import static descent.checks.support.Expect.expectEqual;

import descent.checks.support.Bowl;
import descent.checks.support.Checks;
import descent.checks.support.Fit;
import descent.checks.support.Golden;
import descent.checks.support.Numbers;
import descent.checks.support.ScriptedRun;
import descent.checks.support.StandIns;
import descent.core.Batching;
import descent.core.Dataset;
import descent.core.Optimizer;
import descent.core.Outcome;
import descent.core.Outcome.Reason;
import descent.core.Stopping;
import descent.core.Trainer;
import descent.training.TrainingLoop;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class TrainingLoopTest extends Checks {
  @Test
  void takes_two_steps_of_a_small_example() {
    double[][] x = {{1, 0}, {1, 1}, {1, 2}};
    double[] y = {1, 2, 6};
    List<int[]> batches = List.of(new int[] {0}, new int[] {1, 2}, new int[] {2, 0});
    // This is SGD on the MSE from θ = [0, 0], at the rate 0.25/t.
    // Step 1, on row 0: r = [−1] and g = [−2, 0], so θ = [0.5, 0].
    // Step 2, on rows 1 and 2: r = [−1.5, −5.5] and g = [−7, −12.5], so θ = [1.375, 1.5625].
    Fit end = new Fit(new double[] {1.375, 1.5625}, Dataset.of(x, y));
    Outcome outcome = new Outcome(Reason.OUT_OF_STEPS, 2);
    explained(
        () -> expectRun(batches, 0.25, new Stopping(2, 0, 1e6), end, outcome),
        this::expectEachPartToBeUsed);
  }

  @Test
  void stops_where_the_PyTorch_run_settles() {
    expectRunAsInPytorch("settles");
  }

  @Test
  void stops_where_the_PyTorch_run_explodes() {
    expectRunAsInPytorch("explodes");
  }

  @Test
  void asks_the_schedule_once_a_step_with_the_loss_before_it() {
    ScriptedRun script = new ScriptedRun(9, 7, 8, 3);
    script.run(new TrainingLoop(script, script, script, script), new Stopping(3, 0, 100));
    expectEqual(
        "The calls of the schedule in 3 steps, when J goes [9, 7, 8, 3]",
        script.requests(),
        List.of("rate(1, 9)", "rate(2, 7)", "rate(3, 8)"));
    for (double first : new double[] {0.25, 200}) {
      ScriptedRun other = new ScriptedRun(first, 7, 0.125, 3);
      other.run(new TrainingLoop(other, other, other, other), new Stopping(3, 0.5, 100));
      expectEqual(
          about(
              "The calls of the schedule in 3 steps, when J goes [%s, 7, 0.125, 3],\nwith a tolerance of 0.5 and a limit of 100",
              first),
          other.requests(),
          List.of("rate(1, " + Numbers.show(first) + ")", "rate(2, 7)", "rate(3, 0.125)"));
    }
  }

  @Test
  void a_loss_that_is_nan_or_above_the_limit_has_diverged() {
    Stopping stopping = new Stopping(5, 1, 100);
    expectOutcome(Reason.DIVERGED, 2, stopping, 9, 5, Double.NaN);
    expectOutcome(Reason.DIVERGED, 1, stopping, 9, Double.POSITIVE_INFINITY);
    expectOutcome(Reason.DIVERGED, 5, stopping, 9, 20, 40, 60, 80, 101);
    expectOutcome(Reason.DIVERGED, 2, stopping, 9, 100, 100.5);
    // However J came to be above the limit, and whatever the tolerance is.
    for (double before : new double[] {200, 199, 300}) {
      expectOutcome(Reason.DIVERGED, 1, stopping, before, 200);
    }
    expectOutcome(Reason.DIVERGED, 1, new Stopping(5, 1e9, 100), 9, 200);
    expectOutcome(Reason.DIVERGED, 1, new Stopping(5, 0, 100), 200, 200);
    expectOutcome(Reason.DIVERGED, 1, new Stopping(5, 1, 0.125), 0, 0.25);
  }

  @Test
  void only_a_change_smaller_than_the_tolerance_has_converged() {
    expectOutcome(Reason.CONVERGED, 2, new Stopping(9, 1, 100), 9, 7.5, 7.25);
    expectOutcome(Reason.CONVERGED, 4, new Stopping(9, 1, 100), 9, 20, 19, 15, 15.5);
    expectOutcome(Reason.CONVERGED, 1, new Stopping(1, 1, 100), 9, 8.5);
    expectOutcome(Reason.OUT_OF_STEPS, 3, new Stopping(3, 0, 100), 9, 9, 9, 9);
    expectOutcome(Reason.CONVERGED, 3, new Stopping(9, 4, 100), 9, 20, 16, 13, 30);
    expectOutcome(Reason.CONVERGED, 1, new Stopping(9, 1, 100), 0, 0);
    expectOutcome(Reason.OUT_OF_STEPS, 1, new Stopping(1, 1, 100), 9, 5);
  }

  @Property
  void ends_at_whichever_comes_first_the_plateau_or_the_last_step(
      @ForAll @IntRange(min = 1, max = 20) int maxSteps,
      @ForAll @IntRange(min = 1, max = 20) int firstFlatStep) {
    double[] losses = IntStream.range(0, firstFlatStep).mapToDouble(t -> 50 - t).toArray();
    Reason reason = firstFlatStep <= maxSteps ? Reason.CONVERGED : Reason.OUT_OF_STEPS;
    expectOutcome(
        reason, Math.min(maxSteps, firstFlatStep), new Stopping(maxSteps, 0.5, 99), losses);
  }

  @Property(tries = 10)
  void full_batch_descent_converges_to_the_closed_form(@ForAll Bowl bowl) {
    Batching all = random -> IntStream.range(0, bowl.dimension() + 2).toArray();
    Trainer loop = new TrainingLoop(StandIns.SQUARED_ERROR, all, StandIns.DESCENT, (t, loss) -> 1);
    double[] theta = bowl.start();
    Outcome outcome = loop.train(theta, bowl.data(), new Stopping(200, 1e-13, 1e6), random());
    expectClose("θ, against (XᵀX)⁻¹Xᵀy", theta, bowl.minimum(), 1e-5);
    expectEqual("The reason", outcome.reason(), Reason.CONVERGED);
  }

  /** At θ = [1] the three rows have the losses 1, 4 and 9, so a loss gives its batch away. */
  private void expectEachPartToBeUsed() {
    asks_the_schedule_once_a_step_with_the_loss_before_it();
    DoubleStream.Builder rates = DoubleStream.builder();
    DoubleStream.Builder losses = DoubleStream.builder();
    Optimizer listening =
        (theta, objective, rate) -> {
          rates.add(rate);
          losses.add(objective.value(new double[] {1}));
        };
    Batching batches = StandIns.inTurn(List.of(new int[] {0}, new int[] {1}, new int[] {2}));
    Dataset data = Dataset.of(new double[][] {{1}, {2}, {3}}, new double[3]);
    new TrainingLoop(StandIns.SQUARED_ERROR, batches, listening, (t, loss) -> t / 4.0)
        .train(new double[1], data, new Stopping(2, 0, 100), random());
    expectClose(
        "The rates given to the optimizer, when the schedule returns t/4",
        rates.build().toArray(),
        new double[] {0.25, 0.5});
    expectClose(
        "The optimizer's objective at θ = [1] in each step, when the batches drawn are\n[0], [1], [2] of X = [[1], [2], [3]], y = [0, 0, 0]",
        losses.build().toArray(),
        new double[] {1, 4});
  }

  private static void expectOutcome(Reason reason, int steps, Stopping stopping, double... losses) {
    ScriptedRun script = new ScriptedRun(losses);
    expectEqual(
        about("With %s,\nwhen J goes %s", stopping, losses),
        script.run(new TrainingLoop(script, script, script, script), stopping),
        new Outcome(reason, steps));
  }

  private static void expectRunAsInPytorch(String name) {
    Golden golden = Golden.of("training-loop", name);
    expectRun(
        golden.batches("batches"),
        golden.number("rate"),
        new Stopping(
            golden.count("maxSteps"), golden.number("tolerance"), golden.number("lossLimit")),
        golden.fit(),
        new Outcome(Reason.valueOf(golden.text("reason")), golden.count("steps")));
  }

  /** Trains from θ = 0 on the rows of {@code end}, and expects its θ. */
  private static void expectRun(
      List<int[]> batches, double rate, Stopping stopping, Fit end, Outcome expected) {
    Trainer loop =
        new TrainingLoop(
            StandIns.SQUARED_ERROR,
            StandIns.inTurn(batches),
            StandIns.DESCENT,
            (t, loss) -> rate / t);
    double[] theta = new double[2];
    Outcome outcome = loop.train(theta, end.data(), stopping, random());
    Supplier<String> run =
        about(
            "SGD from θ = 0 at the rate %s/t, on the batches [0], [1, 2], [2, 0] of\n%s,\nwith %s",
            rate, Fit.show(end.data()), stopping);
    expectEqual(run, outcome, expected);
    expectClose(() -> "θ after " + run.get(), theta, end.theta());
  }
}
