package descent.checks.training;

import descent.checks.support.Golden;
import descent.checks.support.ScheduleProbe.Request;
import descent.core.Dataset;
import descent.core.Row;
import descent.core.Schedule;
import descent.diagnosis.Examination;
import descent.diagnosis.Probe;
import descent.diagnosis.Readings;
import descent.diagnosis.SmallFit;
import descent.training.Online;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

public final class OnlineProbe implements Probe {
  @Override
  public Readings read(boolean fresh) {
    Dataset data = Golden.of("online", "long").data();
    AtomicInteger read = new AtomicInteger();
    Iterator<Row> rows =
        Stream.generate(() -> new Row(data.x()[read.get()], data.y()[read.getAndIncrement()]))
            .limit(data.rows())
            .iterator();
    DoubleStream.Builder told = DoubleStream.builder();
    AtomicInteger readAtFirstStep = new AtomicInteger();
    Schedule schedule =
        (t, loss) -> {
          told.add(t).add(loss);
          readAtFirstStep.compareAndSet(0, read.get());
          return fresh ? 0.03 : 0.1;
        };
    return new Readings()
        .numbers("fits", () -> Online.fit(rows, data.columns(), schedule))
        .numbers("what the schedule is told", () -> told.build().toArray())
        .fact("rows are read as needed", () -> readAtFirstStep.get() < data.rows());
  }

  @Override
  public void examine(Examination exam) {
    SmallFit fit = SmallFit.of(exam);
    double[] rates = exam.near(new double[] {0.11, 0.07, 0.05});
    List<Request> requests = new ArrayList<>();
    double[] before = run(fit, 2, rates, new ArrayList<>());
    Map<String, Double> known = new HashMap<>(Map.of("η", rates[2], "y", fit.data().y()[2]));
    known.putAll(SmallFit.entries("x", fit.data().x()[2]));
    known.putAll(SmallFit.entries("θ", before));
    exam.mark(
        "r = x₀θ₀ + x₁θ₁ − y\nloss = r²\nθ₀ ← θ₀ − 2ηr·x₀\nθ₁ ← θ₁ − 2ηr·x₁",
        "That is for 2 columns.",
        known,
        () -> {
          Map<String, Double> results = SmallFit.entries("θ", run(fit, 3, rates, requests));
          results.put("loss", requests.get(requests.size() - 1).loss());
          return results;
        });
    exam.judge(() -> Request.judgeSteps(requests, 3));
    exam.expect(
        () -> Arrays.equals(run(fit, 0, rates, new ArrayList<>()), new double[2]),
        "Your θ does not start at 0.");
  }

  /** The rate goes by how often it has been asked for, whatever t the student passes. */
  private static double[] run(SmallFit fit, int count, double[] rates, List<Request> requests) {
    Dataset data = fit.data();
    Iterator<Row> rows =
        IntStream.range(0, count).mapToObj(i -> new Row(data.x()[i], data.y()[i])).iterator();
    return Online.fit(
        rows,
        2,
        (t, loss) -> {
          requests.add(new Request(t, loss, Examination.caller(Online.class)));
          return rates[Math.min(requests.size(), count) - 1];
        });
  }
}
