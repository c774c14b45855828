package descent.checks.training;

import descent.checks.support.Fit;
import descent.checks.support.Golden;
import descent.checks.support.LoopProbe;
import descent.checks.support.ScheduleProbe.Request;
import descent.checks.support.StandIns;
import descent.core.Batching;
import descent.core.Dataset;
import descent.core.Loss;
import descent.core.Outcome;
import descent.core.Outcome.Reason;
import descent.core.Schedule;
import descent.core.Stopping;
import descent.diagnosis.Examination;
import descent.diagnosis.Finding;
import descent.diagnosis.Probe;
import descent.diagnosis.Readings;
import descent.training.TrainingLoop;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

public final class TrainingLoopProbe implements Probe {
  @Override
  public Readings read(boolean fresh) {
    Golden golden = Golden.of("training-loop", "worked");
    DoubleStream.Builder told = DoubleStream.builder();
    Schedule schedule =
        (t, loss) -> {
          told.add(t).add(loss);
          return fresh ? 0.04 : 0.1;
        };
    Batching batches = StandIns.inTurn(golden.batches("batches"));
    return new Readings()
        .numbers(
            "whole runs",
            () ->
                new Fit(new double[2], golden.data())
                    .movedBy(
                        (theta, data) ->
                            new TrainingLoop(
                                    StandIns.SQUARED_ERROR, batches, StandIns.DESCENT, schedule)
                                .train(theta, data, new Stopping(4, 0, 1e6), new Random(1))))
        .numbers("what the schedule is told", () -> told.build().toArray())
        .counts("a NaN loss", () -> outcome(9, 5, Double.NaN, 3, 3))
        .counts("an infinite loss", () -> outcome(9, 5, Double.POSITIVE_INFINITY, 3, 3))
        .counts("the limit", () -> outcome(9, 100, 50, 120, 3, 3))
        .counts("creeping past the limit", () -> outcome(9, 99.8, 100.2, 3))
        .counts("the tolerance", () -> outcome(9, 6, 20, 19, 15, 15.5, 0.5));
  }

  /** Returns how a run ends when the loss after t steps is dictated. */
  private static IntStream outcome(double... losses) {
    Loss dictated =
        new Loss() {
          @Override
          public double value(double[] theta, Dataset data) {
            return losses[Math.min((int) theta[0], losses.length - 1)];
          }

          @Override
          public double[] gradient(double[] theta, Dataset data) {
            return new double[] {-1};
          }
        };
    Outcome outcome =
        new TrainingLoop(dictated, random -> new int[1], StandIns.DESCENT, (t, loss) -> 1)
            .train(
                new double[1],
                Dataset.of(new double[1][1], new double[1]),
                new Stopping(9, 1, 100),
                new Random(1));
    return IntStream.of(outcome.reason().ordinal(), outcome.steps());
  }

  @Override
  public void examine(Examination exam) {
    LoopProbe run = run(new Stopping(4, 0, 100), 9, 7, 5, 3, 2, 1.5, 1.2);
    int taken = run.steps.size();
    exam.judge(() -> Request.judgeSteps(run.requests, taken));
    exam.judge(
        () ->
            IntStream.range(0, Math.min(4, run.requests.size()))
                .filter(
                    k -> run.requests.size() == taken && run.requests.get(k).loss() != 9 - 2 * k)
                .mapToObj(
                    k ->
                        Finding.seenAt(
                            run.requests.get(k).line(),
                            "In step "
                                + (k + 1)
                                + " the schedule is not given J as it is just before that step."))
                .findFirst());
    exam.judge(
        () ->
            run.partLosses.stream()
                .findFirst()
                .map(
                    line ->
                        Finding.seenAt(
                            line, "You measure J on the batch. It is the loss on all the rows.")));
    inEveryStep(
        exam,
        run,
        k -> run.steps.get(k).rows() == 1,
        "The optimizer's objective is not the loss on this step's batch.");
    inEveryStep(
        exam,
        run,
        k -> run.steps.get(k).onCallersTheta(),
        "The optimizer moves a copy, and not the caller's θ.");
    inEveryStep(
        exam,
        run,
        k -> run.requests.size() != taken || run.steps.get(k).rate() == 0.25 * (k + 1),
        "The optimizer is not given the rate that the schedule returned.");
    exam.expect(
        () -> run.draws.size() == taken, "You do not draw exactly one batch for each step.");
    exam.expect(
        () -> !run.draws.contains(false),
        "The batching is not handed the generator that train was given.");
    exam.expect(
        () -> taken == 4,
        "With maxSteps = 4 and nothing to stop it sooner, your loop takes " + taken + " steps.");
    exam.expect(
        () -> taken != 4 || run.outcome().equals(new Outcome(Reason.OUT_OF_STEPS, 4)),
        "After all 4 of 4 steps you return " + run.outcome() + ".");
    examineEndings(exam);
  }

  /** Each ending is judged by the steps really taken, so that a miscount hides no other slip. */
  private static void examineEndings(Examination exam) {
    Stopping stopping = new Stopping(9, 1, 100);
    LoopProbe settles = run(stopping, 50, 40, 30, 29.5, 20, 10);
    exam.expect(
        () -> ends(settles, Reason.CONVERGED, 3),
        "A step that lowers J by less than the tolerance should end the run as CONVERGED.");
    exam.expect(
        () -> settles.outcome().steps() == settles.steps.size(),
        "When it stops early, the count of steps in your Outcome is not the number taken.");
    exam.expect(
        () -> !ends(run(stopping, 50, 40, 70, 60, 60), Reason.CONVERGED, 2),
        "You take a large rise in J for convergence. It is the size of the change that counts.");
    exam.expect(
        () -> !ends(run(stopping, 50, 40, 39, 30, 30), Reason.CONVERGED, 2),
        "You take a change of exactly the tolerance for convergence. It must be less.");
    LoopProbe explodes = run(stopping, 50, 40, 120, 30, 20);
    exam.expect(
        () -> ends(explodes, Reason.DIVERGED, 2),
        "A J above the limit should end the run as DIVERGED.");
    exam.expect(
        () -> explodes.outcome().steps() == explodes.steps.size(),
        "When it stops early, the count of steps in your Outcome is not the number taken.");
    exam.expect(
        () -> ends(run(stopping, 50, 40, Double.NaN, 30, 20), Reason.DIVERGED, 2),
        "A J that is NaN should end the run as DIVERGED. No comparison with NaN is true.");
    exam.expect(
        () -> run(stopping, 50, 100, 60, 60).outcome().reason() != Reason.DIVERGED,
        "You take a J that is not above the limit for divergence.");
    exam.expect(
        () ->
            run(stopping, 99.8, 100.2, 50).outcome().reason() != Reason.CONVERGED
                || !ends(explodes, Reason.DIVERGED, 2),
        "When J creeps over the limit you report CONVERGED. Test for divergence first.");
  }

  private static LoopProbe run(Stopping stopping, double... losses) {
    return new LoopProbe(parts -> new TrainingLoop(parts, parts, parts, parts), stopping, losses);
  }

  private static boolean ends(LoopProbe run, Reason reason, int steps) {
    return run.outcome().reason() == reason && run.steps.size() == steps;
  }

  private static void inEveryStep(
      Examination exam, LoopProbe run, IntPredicate fact, String otherwise) {
    exam.judge(
        () ->
            IntStream.range(0, run.steps.size())
                .filter(fact.negate())
                .mapToObj(k -> Finding.seenAt(run.steps.get(k).line(), otherwise))
                .findFirst());
  }
}
