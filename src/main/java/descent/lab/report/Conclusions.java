package descent.lab.report;

import descent.core.Metric;
import descent.lab.Plan;
import descent.lab.report.Claim.Case;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;

/** The paper's conclusions, weighed against the runs of several seeds. */
public final class Conclusions {

  /** The paper's text has 0.1 in place of 1. */
  public static final List<Double> RATES_OF_THE_FIGURES = List.of(1.0, 0.01, 0.001);

  private static final String NOT_TESTED = "not tested";

  /**
   * What the runs say of one claim.
   *
   * @param verdict "holds", "does not hold" or "not tested" if the seeds agree, and else "mixed"
   * @param remark the verdict at the rates of the paper's figures, if that is another
   */
  public record Finding(
      String claim,
      String criterion,
      String count,
      String verdict,
      String remark,
      List<Instance> cases) {}

  /** A case over all seeds, with what the first seed saw. */
  public record Instance(String where, String verdict, String seen) {}

  /** For each claim, the cases of each seed. */
  private final Map<Claim, List<List<Case>>> onAllRates = new LinkedHashMap<>();

  private final Map<Claim, List<List<Case>>> onTheFigures = new HashMap<>();

  Conclusions() {}

  /** The conclusions are about the MSE, across batch sizes and rates, in runs of some length. */
  static boolean canBeTestedOn(Plan plan) {
    return plan.metric() == Metric.MSE
        && plan.batches().size() >= 3
        && plan.rates().size() >= 3
        && plan.steps() >= 100;
  }

  void weigh(Evidence runs) {
    weigh(runs, onAllRates);
    runs.within(RATES_OF_THE_FIGURES).ifPresent(fewer -> weigh(fewer, onTheFigures));
  }

  private static void weigh(Evidence runs, Map<Claim, List<List<Case>>> into) {
    for (Claim claim : Claim.ALL) {
      into.computeIfAbsent(claim, key -> new ArrayList<>()).add(claim.test().apply(runs).toList());
    }
  }

  List<Finding> findings() {
    return onAllRates.keySet().stream().map(this::finding).toList();
  }

  private Finding finding(Claim claim) {
    List<List<Case>> bySeed = onAllRates.get(claim);
    List<List<Case>> fewer = onTheFigures.getOrDefault(claim, bySeed);
    String verdict = verdict(claim.bar(), bySeed);
    String other = verdict(claim.bar(), fewer);
    List<Instance> cases = new ArrayList<>();
    for (int i = 0; i < bySeed.get(0).size(); i++) {
      int place = i;
      Case first = bySeed.get(0).get(i);
      cases.add(
          new Instance(
              first.where(),
              verdict(
                  Claim.Bar.ALL, bySeed.stream().map(seed -> List.of(seed.get(place))).toList()),
              first.seen()));
    }
    return new Finding(
        claim.claim(),
        claim.criterion().formatted(claim.bar().words),
        verdict.equals(NOT_TESTED) ? "" : count(bySeed),
        verdict,
        other.equals(verdict) || other.equals(NOT_TESTED)
            ? ""
            : "At the rates of the paper's figures alone (1, 0.01 and 0.001), the verdict is “%s”: %s."
                .formatted(other, count(fewer)),
        cases);
  }

  private static String verdict(Claim.Bar bar, List<List<Case>> bySeed) {
    List<String> verdicts =
        bySeed.stream()
            .map(
                cases ->
                    tested(cases) == 0
                        ? NOT_TESTED
                        : bar.isMet(held(cases), tested(cases)) ? "holds" : "does not hold")
            .distinct()
            .toList();
    return verdicts.size() == 1 ? verdicts.get(0) : "mixed";
  }

  private static String count(List<List<Case>> bySeed) {
    return range(bySeed, Conclusions::held) + " of " + range(bySeed, Conclusions::tested);
  }

  private static String range(List<List<Case>> bySeed, ToIntFunction<List<Case>> part) {
    var range = bySeed.stream().mapToInt(part).summaryStatistics();
    return range.getMin() == range.getMax()
        ? "" + range.getMin()
        : range.getMin() + "–" + range.getMax();
  }

  private static int tested(List<Case> cases) {
    return (int) cases.stream().filter(Case::tested).count();
  }

  private static int held(List<Case> cases) {
    return (int) cases.stream().filter(each -> each.tested() && each.held()).count();
  }
}
