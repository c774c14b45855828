package descent.lab.report;

import descent.lab.Cell;
import descent.lab.Comparison;
import descent.lab.Curve;
import descent.lab.Plan;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;

/** Adds powers of ten to a plan's rates until no optimizer does best at the highest or lowest. */
final class RateSearch {
  private static final int MAX_RATES = 30;

  /** A run at the edge must gain more than rounding error to be worth going further. */
  private static final double GAIN = 1e-9;

  private final Comparison comparison;
  private final BestFit bestFit;
  private final Function<List<Cell>, List<Curve>> runner;
  private final Map<Cell, Curve> runs = new HashMap<>();
  private Plan plan;

  RateSearch(Comparison comparison, BestFit bestFit, Function<List<Cell>, List<Curve>> runner) {
    this.comparison = comparison;
    this.bestFit = bestFit;
    this.runner = runner;
    this.plan = comparison.plan();
  }

  /** Returns the widened plan, all of whose cells have then been run. */
  Plan widen() {
    int low = (int) Math.round(Math.log10(Collections.min(plan.rates())));
    int high = (int) Math.round(Math.log10(Collections.max(plan.rates())));
    // An adaptive step is about η long. Far below the target's size, every rate looks alike.
    double[] targets = comparison.problem().training().y();
    int size =
        (int) Math.round(Math.log10(Math.max(1, StatUtils.sumSq(targets) / targets.length)) / 2);
    while (true) {
      runner
          .apply(plan.cells().stream().filter(cell -> !runs.containsKey(cell)).toList())
          .forEach(run -> runs.put(run.cell(), run));
      List<Curve> curves = curves();
      boolean higher = high < size || !atEdge(curves, bestFit, tenTo(high), false).isEmpty();
      boolean lower = !atEdge(curves, bestFit, tenTo(low), true).isEmpty();
      high += higher ? 1 : 0;
      low -= lower ? 1 : 0;
      Plan wider =
          plan.withRates(
              IntStream.rangeClosed(-high, -low).mapToObj(power -> tenTo(-power)).toList());
      if (!(higher || lower) || wider.rates().size() > MAX_RATES || wider.isTooLarge()) {
        return plan;
      }
      plan = wider;
    }
  }

  List<Curve> curves() {
    return plan.cells().stream().map(runs::get).toList();
  }

  /** Names the optimizers that, at some batch size, might do better beyond this rate. */
  static List<String> atEdge(List<Curve> curves, BestFit bestFit, double rate, boolean lowest) {
    Map<List<Object>, List<Curve>> groups =
        curves.stream()
            .collect(
                Collectors.groupingBy(
                    run -> Scoreboard.group(run.cell()), LinkedHashMap::new, Collectors.toList()));
    List<String> names = new ArrayList<>();
    for (List<Curve> group : groups.values()) {
      Curve edge =
          group.stream().filter(run -> run.cell().rate() == rate).findFirst().orElseThrow();
      List<Curve> others = group.stream().filter(run -> run.cell().rate() != rate).toList();
      boolean promising =
          edge.diverged()
              ? lowest && others.stream().allMatch(Curve::diverged)
              : others.stream().allMatch(other -> endsLower(edge, other, bestFit))
                  || others.stream().allMatch(other -> isBetter(edge, other, bestFit));
      if (promising) {
        names.add(edge.cell().variant());
      }
    }
    return names.stream().distinct().toList();
  }

  private static boolean endsLower(Curve one, Curve other, BestFit bestFit) {
    return one.finalLoss() * (1 + GAIN) + bestFit.slack() < other.finalLoss();
  }

  private static boolean isBetter(Curve one, Curve other, BestFit bestFit) {
    return bestFit.score(one) * (1 + GAIN) < bestFit.score(other);
  }

  private static double tenTo(int power) {
    return Double.parseDouble("1e" + power);
  }
}
