package descent.lab.report;

import static descent.core.Method.ADADELTA;
import static descent.core.Method.ADAGRAD;
import static descent.core.Method.ADAM;
import static descent.core.Method.MOMENTUM;
import static descent.core.Method.NESTEROV;
import static descent.core.Method.RMSPROP;
import static descent.core.Method.SGD;

import descent.core.Metric;
import descent.lab.Plan;
import descent.lab.report.Evidence.Count;
import descent.lab.report.Evidence.Setting;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The paper's conclusions, each with a criterion, weighed against the runs of several seeds. */
public final class Conclusions {
  public static final int SEEDS = 5;

  /** {@code verdict} is "holds" or "does not hold" if all seeds agree, and otherwise "mixed". */
  public record Finding(String claim, String criterion, String count, String verdict) {}

  /** How many of its cases a claim needs. */
  private enum Bar {
    ALL("every one"),
    NEARLY_ALL("at least three quarters"),
    MOST("more than half");

    private final String words;

    Bar(String words) {
      this.words = words;
    }

    boolean isMetBy(Count count) {
      return count.held() > 0
          && switch (this) {
            case ALL -> count.held() == count.cases();
            case NEARLY_ALL -> 4 * count.held() >= 3 * count.cases();
            case MOST -> 2 * count.held() > count.cases();
          };
    }
  }

  /** {@code criterion} has a %s for the bar. */
  private record Claim(String claim, String criterion, Bar bar, Function<Evidence, Count> test) {}

  private static final List<Claim> CLAIMS =
      List.of(
          new Claim(
              "Larger batches give smoother curves",
              "SGD's log loss bends less between steps as the batch grows, at %s of the rates where it does not diverge",
              Bar.ALL,
              Conclusions::smoothness),
          new Claim(
              "Higher rates are faster, until they diverge",
              "SGD scores better at each higher rate, but diverges at the highest, for %s of the batch sizes",
              Bar.ALL,
              Conclusions::speed),
          new Claim(
              "Only constant-rate methods diverge",
              "at the highest rate all of them diverge, and no adaptive one does, for %s of the batch sizes",
              Bar.ALL,
              Conclusions::divergence),
          new Claim(
              "Momentum and Nesterov are nearly alike",
              "at momentum 0.9 their geometric mean losses are within 10%%, in %s of the settings where either survives",
              Bar.NEARLY_ALL,
              runs ->
                  Evidence.count(
                      runs.settings()
                          .filter(
                              at ->
                                  Double.isFinite(
                                      Math.min(
                                          runs.score(MOMENTUM, 0.9, at),
                                          runs.score(NESTEROV, 0.9, at)))),
                      at ->
                          Math.abs(runs.score(MOMENTUM, 0.9, at) - runs.score(NESTEROV, 0.9, at))
                              < Math.log(1.1))),
          new Claim(
              "Nesterov is the best constant-rate method",
              "it scores best, in %s of the settings where any survives",
              Bar.MOST,
              runs ->
                  Evidence.count(
                      runs.settings()
                          .filter(at -> Double.isFinite(runs.best(at, SGD, MOMENTUM, NESTEROV))),
                      at -> runs.best(at, NESTEROV) < runs.best(at, SGD, MOMENTUM))),
          new Claim(
              "Adam is the best adaptive method",
              "it scores best of the four, in %s of the settings",
              Bar.MOST,
              runs ->
                  Evidence.count(
                      runs.settings(),
                      at -> runs.best(at, ADAM) < runs.best(at, ADAGRAD, RMSPROP, ADADELTA))),
          new Claim(
              "Nesterov beats Adam almost everywhere",
              "at momentum 0.9 it scores better, in %s of the settings",
              Bar.NEARLY_ALL,
              runs ->
                  Evidence.count(
                      runs.settings(), at -> runs.score(NESTEROV, 0.9, at) < runs.best(at, ADAM))),
          new Claim(
              "Adaptive methods are best (said of large data)",
              "the best adaptive method beats the best constant-rate one, in %s of the settings",
              Bar.MOST,
              runs ->
                  Evidence.count(
                      runs.settings(),
                      at ->
                          runs.best(at, ADAGRAD, RMSPROP, ADADELTA, ADAM)
                              < runs.best(at, SGD, MOMENTUM, NESTEROV))));

  private final List<List<Count>> bySeed = new ArrayList<>();

  Conclusions() {}

  /** The conclusions are about the MSE, across batch sizes and rates, in runs of some length. */
  static boolean canBeTestedOn(Plan plan) {
    return plan.metric() == Metric.MSE
        && plan.batches().size() >= 3
        && plan.rates().size() >= 3
        && plan.steps() >= 100;
  }

  void weigh(Evidence runs) {
    bySeed.add(CLAIMS.stream().map(claim -> claim.test().apply(runs)).toList());
  }

  List<Finding> findings() {
    return IntStream.range(0, bySeed.isEmpty() ? 0 : CLAIMS.size())
        .mapToObj(
            i -> finding(CLAIMS.get(i), bySeed.stream().map(counts -> counts.get(i)).toList()))
        .toList();
  }

  private static Finding finding(Claim claim, List<Count> counts) {
    long seeds = counts.stream().filter(claim.bar()::isMetBy).count();
    return new Finding(
        claim.claim(),
        claim.criterion().formatted(claim.bar().words),
        range(counts, Count::held) + " of " + range(counts, Count::cases),
        seeds == counts.size() ? "holds" : seeds == 0 ? "does not hold" : "mixed");
  }

  private static String range(List<Count> counts, ToIntFunction<Count> part) {
    var range = counts.stream().mapToInt(part).summaryStatistics();
    return range.getMin() == range.getMax()
        ? "" + range.getMin()
        : range.getMin() + "–" + range.getMax();
  }

  private static Count smoothness(Evidence runs) {
    Predicate<Double> survives =
        rate ->
            runs.batches().stream()
                .allMatch(b -> Double.isFinite(runs.best(new Setting(b, rate), SGD)));
    return Evidence.count(
        runs.rates().stream().filter(survives),
        rate ->
            falls(
                runs.batches().stream()
                    .mapToDouble(batch -> runs.roughness(new Setting(batch, rate)))
                    .toArray()));
  }

  private static Count speed(Evidence runs) {
    return Evidence.count(
        runs.batches().stream(),
        batch -> {
          double[] scores =
              runs.rates().stream()
                  .mapToDouble(rate -> runs.best(new Setting(batch, rate), SGD))
                  .toArray();
          return Double.isInfinite(scores[scores.length - 1])
              && falls(Arrays.stream(scores).filter(Double::isFinite).toArray());
        });
  }

  private static Count divergence(Evidence runs) {
    return Evidence.count(
        runs.batches().stream().map(batch -> new Setting(batch, Collections.max(runs.rates()))),
        at ->
            Double.isInfinite(runs.best(at, SGD, MOMENTUM, NESTEROV))
                && Stream.of(ADAGRAD, RMSPROP, ADADELTA, ADAM)
                    .allMatch(method -> Double.isFinite(runs.best(at, method))));
  }

  private static boolean falls(double[] values) {
    return values.length > 1
        && IntStream.range(1, values.length).allMatch(i -> values[i] < values[i - 1]);
  }
}
