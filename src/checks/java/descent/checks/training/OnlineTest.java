package descent.checks.training;

import static descent.checks.support.Expect.expectClose;
import static descent.checks.support.Expect.expectEqual;

import descent.checks.support.Checks;
import descent.checks.support.Fit;
import descent.checks.support.Golden;
import descent.checks.support.Kinds.Seed;
import descent.checks.support.StandIns;
import descent.core.Dataset;
import descent.core.Row;
import descent.core.Schedule;
import descent.training.Online;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class OnlineTest extends Checks {
  @Test
  void takes_one_step_for_each_row() {
    double[][] x = {{1, 2}, {1, 0}};
    double[] y = {2, 3};
    // Row 1: r = 0 − 2 and η = 0.25, so θ = [0, 0] + 1·[1, 2] = [1, 2].
    // Row 2: r = 1 − 3 and η = 0.25/2, so θ = [1, 2] + 0.5·[1, 0] = [1.5, 2].
    expectFitted(0.25, new Fit(new double[] {1.5, 2}, Dataset.of(x, y)));
    for (Golden golden : Golden.others("online")) {
      expectFitted(golden.number("rate"), golden.fit());
    }
  }

  @Test
  void asks_the_schedule_once_a_row_with_the_squared_error_of_that_row() {
    Golden golden = Golden.of("online", "worked");
    DoubleStream.Builder told = DoubleStream.builder();
    Schedule listening =
        (t, loss) -> {
          told.add(loss);
          return golden.number("rate") / t;
        };
    Online.fit(stream(golden.data()).iterator(), 2, listening);
    expectClose(
        () -> "The losses given to the schedule, for " + Fit.show(golden.data()),
        told.build().toArray(),
        golden.vector("losses"));
    expectLossesOfEitherSignAndSize();
  }

  @Test
  void an_empty_stream_leaves_theta_at_zero() {
    expectClose(
        "θ after no rows",
        Online.fit(Collections.emptyIterator(), 2, (t, loss) -> 1),
        new double[2]);
  }

  @Property(tries = 30)
  void learns_from_each_row_before_it_reads_the_next(@ForAll Fit fit) {
    AtomicInteger read = new AtomicInteger();
    AtomicInteger steps = new AtomicInteger();
    Iterator<Row> rows = stream(fit.data()).iterator();
    Iterator<Row> counted =
        new Iterator<>() {
          @Override
          public boolean hasNext() {
            return rows.hasNext();
          }

          @Override
          public Row next() {
            expectEqual("The steps taken when row " + read + " was read", steps.get(), read.get());
            read.incrementAndGet();
            return rows.next();
          }
        };
    Online.fit(counted, fit.data().columns(), (t, loss) -> 0.01 / steps.incrementAndGet());
    expectEqual("The steps taken in all", steps.get(), fit.data().rows());
  }

  /** Each row has a single 1, in turn, so the rate ½/(visits) makes θⱼ the mean of its targets. */
  @Property(tries = 50)
  void one_pass_agrees_with_the_closed_form(
      @ForAll @IntRange(min = 1, max = 3) int columns,
      @ForAll @IntRange(min = 1, max = 8) int visits,
      @ForAll @Seed long seed) {
    double[][] x = new double[columns * visits][columns];
    IntStream.range(0, x.length).forEach(i -> x[i][i % columns] = 1);
    Dataset data = Dataset.of(x, random(seed).doubles(x.length, -3, 3).toArray());
    double[] closedForm = StandIns.closedForm(data);
    Schedule schedule = (t, loss) -> 0.5 / ((t + columns - 1) / columns);
    expectClose("θ", Online.fit(stream(data).iterator(), columns, schedule), closedForm);
  }

  private static void expectFitted(double rate, Fit expected) {
    Dataset data = expected.data();
    double[] theta = Online.fit(stream(data).iterator(), data.columns(), (t, loss) -> rate / t);
    explained(
        () ->
            expectClose(
                () -> "θ at the rate " + rate + "/t, after " + Fit.show(expected.data()),
                theta,
                expected.theta()),
        OnlineTest::expectOneRowAndTheCount);
  }

  private static void expectOneRowAndTheCount() {
    expectClose(
        "θ at the rate 0.1, after the single row x = [2, 5], y = 3",
        Online.fit(List.of(new Row(new double[] {2, 5}, 3)).iterator(), 2, (t, loss) -> 0.1),
        new double[] {1.2, 3});
    List<Integer> asked = new ArrayList<>();
    Schedule listening =
        (t, loss) -> {
          asked.add(t);
          return 0.1;
        };
    Online.fit(stream(Dataset.of(new double[3][2], new double[3])).iterator(), 2, listening);
    expectEqual("The t given to the schedule, over 3 rows", asked, List.of(1, 2, 3));
  }

  private static List<Row> stream(Dataset data) {
    return IntStream.range(0, data.rows())
        .mapToObj(i -> new Row(data.x()[i], data.y()[i]))
        .toList();
  }

  private static void expectLossesOfEitherSignAndSize() {
    Dataset blank = Dataset.of(new double[4][1], new double[] {-3, 0.5, 0, 4});
    DoubleStream.Builder told = DoubleStream.builder();
    Schedule listening =
        (t, loss) -> {
          told.add(loss);
          return 0.1;
        };
    Online.fit(stream(blank).iterator(), 1, listening);
    expectClose(
        () -> "The losses given to the schedule, for " + Fit.show(blank),
        told.build().toArray(),
        new double[] {9, 0.25, 0, 16});
  }
}
