package descent.checks.large;

import static descent.checks.support.Expect.about;
import static descent.checks.support.Expect.expectClose;
import static descent.checks.support.Expect.expectEqual;
import static descent.checks.support.Yours.yours;

import descent.checks.support.Bowl;
import descent.checks.support.Checks;
import descent.checks.support.Fit;
import descent.checks.support.Golden;
import descent.checks.support.Runs;
import descent.checks.support.StandIns;
import descent.core.Dataset;
import descent.core.Loss;
import descent.large.Svrg;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.math3.util.MathArrays;
import org.junit.jupiter.api.Test;

class SvrgTest extends Checks {
  @Test
  void an_epoch_takes_the_right_steps() {
    double[][] x = {{1}, {2}};
    double[] y = {3, 1};
    double[] start = {2};
    List<int[]> batches = List.of(new int[] {0}, new int[] {1}, new int[] {0});
    // Row 0's gradient is 2(θ − 3), and row 1's is 4(2θ − 1). At s = 2 they are −2 and 12: f = 5.
    // Row 0: g = −2 + 2 + 5 = 5, so at η = 0.1, θ = 1.5.
    // Row 1: g = 8 − 12 + 5 = 1, so θ = 1.4.
    // Row 0: g = −3.2 + 2 + 5 = 3.8, so θ = 1.02.
    expectPath(
        new Fit(start, Dataset.of(x, y)), batches, 0.1, new double[][] {{1.5}, {1.4}, {1.02}});
    Golden longer = Golden.of("svrg", "longer");
    expectPath(
        longer.fit(), longer.batches("batches"), longer.number("rate"), longer.matrix("path"));
    expectTheSameStepsInOtherUnits();
    Fit row = new Fit(new double[2], Dataset.of(new double[][] {{1, 2}}, new double[] {5}));
    expectClose(
        about("θ after the single batch [0] at η = 0.1, on the MSE from %s", row),
        row.movedBy(
            (theta, data) ->
                Svrg.epoch(theta, StandIns.SQUARED_ERROR, data, List.of(new int[] {0}), 0.1)),
        new double[] {1, 2});
  }

  @Test
  void it_descends_whatever_loss_it_is_given_and_reads_all_the_rows_only_once() {
    double[] theta = {0};
    expectEqual(
        "How often the loss is asked for a gradient that takes in a row of no batch, in an epoch of three batches",
        readsOfARowInNoBatch(theta),
        1);
    expectClose("θ after three steps from 0 at η = 1, on the loss J = θ", theta[0], -3);
  }

  /** The batches are the same in every epoch, so only the correction can remove their error. */
  @Property(tries = 10)
  void a_constant_rate_converges_all_the_way(@ForAll Bowl bowl) {
    Dataset data = bowl.data();
    List<int[]> rows = IntStream.range(0, data.rows()).mapToObj(i -> new int[] {i}).toList();
    double[] theta = bowl.start();
    for (int epoch = 0; epoch < 600; epoch++) {
      Svrg.epoch(theta, StandIns.SQUARED_ERROR, data, rows, 0.2 / data.rows());
    }
    expectClose(
        "θ after 600 epochs on single rows, against (XᵀX)⁻¹Xᵀy", theta, bowl.minimum(), 1e-8);
  }

  private static void expectPath(Fit from, List<int[]> batches, double rate, double[][] path) {
    for (int steps = 1; steps <= batches.size(); steps++) {
      List<int[]> first = batches.subList(0, steps);
      expectClose(
          about(
              "%s, with the batches %s at η = %s, on the MSE from %s",
              Runs.thetaAfter(steps), first.toArray(), rate, from),
          from.movedBy(
              (theta, data) -> Svrg.epoch(theta, StandIns.SQUARED_ERROR, data, first, rate)),
          path[steps - 1]);
    }
  }

  /** Takes three steps at η = 1 on a loss whose slope is 1, and counts the reads of row 3. */
  static int readsOfARowInNoBatch(double[] theta) {
    Dataset data = Dataset.of(new double[][] {{1}, {2}, {3}, {4}}, new double[] {0, 1, 2, 3});
    AtomicInteger reads = new AtomicInteger();
    Loss counting =
        new Loss() {
          @Override
          public double value(double[] at, Dataset rows) {
            return at[0];
          }

          @Override
          public double[] gradient(double[] at, Dataset rows) {
            reads.addAndGet((int) Arrays.stream(rows.y()).filter(y -> y == 3).count());
            return new double[] {1};
          }
        };
    Svrg.epoch(theta, counting, data, List.of(new int[] {0, 1}, new int[] {2}, new int[] {0}), 1);
    return reads.get();
  }

  private static void expectTheSameStepsInOtherUnits() {
    Fit fit =
        new Fit(
            new double[] {1, -2},
            Dataset.of(new double[][] {{1, 2}, {-3, 1}}, new double[] {4, -1}));
    yours("θ after an epoch", afterThreeBatches(fit, 0.125))
        .noting(about("With η = 0.125, %s.\nThe other units are X / 2⁸, 2¹⁶y, 2²⁴θ and 2¹⁶η.", fit))
        .expectToMatch(
            yours(
                "θ from other units",
                MathArrays.scale(
                    0x1p-24, afterThreeBatches(fit.inUnits(0x1p-8, 0x1p16), 0.125 * 0x1p16))));
  }

  private static double[] afterThreeBatches(Fit fit, double rate) {
    List<int[]> batches = List.of(new int[] {0}, new int[] {1}, new int[] {0});
    return fit.movedBy(
        (theta, data) -> Svrg.epoch(theta, StandIns.SQUARED_ERROR, data, batches, rate));
  }
}
