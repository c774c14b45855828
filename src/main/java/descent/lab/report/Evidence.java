package descent.lab.report;

import descent.core.Method;
import descent.lab.Cell;
import descent.lab.Curve;
import descent.lab.Plan;
import descent.rules.Digits;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** One seed's runs, arranged for finding where a claim holds. Its scores are logarithms. */
final class Evidence {
  /** A batch size and a rate, at which optimizers can be compared. */
  record Setting(int batch, double rate) {
    /** As a rate, this means each optimizer's own best. */
    static final double OWN_BEST = 0;

    @Override
    public String toString() {
      return "batch "
          + batch
          + (rate == OWN_BEST ? ", best rates" : ", rate " + Digits.exactly(rate));
    }
  }

  private final Plan plan;
  private final boolean tuned;
  private final BestFit bestFit;
  private final Map<Cell, Curve> curves = new LinkedHashMap<>();
  private final Map<Cell, Double> scores = new HashMap<>();

  Evidence(Plan plan, boolean tuned, BestFit bestFit, Collection<Curve> runs) {
    this.plan = plan;
    this.tuned = tuned;
    this.bestFit = bestFit;
    for (Curve curve : runs) {
      curves.put(curve.cell(), curve);
      scores.put(curve.cell(), Math.log(bestFit.score(curve)));
    }
  }

  /** Returns the runs at these rates alone, if they were all given, among others. */
  Optional<Evidence> within(List<Double> rates) {
    return tuned || !plan.rates().containsAll(rates) || plan.rates().size() == rates.size()
        ? Optional.empty()
        : Optional.of(
            new Evidence(
                plan.withRates(rates),
                false,
                bestFit,
                curves.values().stream()
                    .filter(run -> rates.contains(run.cell().rate()))
                    .toList()));
  }

  List<Integer> batches() {
    return plan.batches().stream().sorted().toList();
  }

  List<Double> rates() {
    return plan.rates().stream().sorted().toList();
  }

  Stream<Setting> settings() {
    List<Double> rates = tuned ? List.of(Setting.OWN_BEST) : rates();
    return batches().stream()
        .flatMap(batch -> rates.stream().map(rate -> new Setting(batch, rate)));
  }

  /** Returns the best score among some optimizers. */
  double best(Setting at, Predicate<Cell> among) {
    return scores.keySet().stream()
        .filter(
            cell ->
                cell.batch() == at.batch()
                    && (cell.rate() == at.rate() || at.rate() == Setting.OWN_BEST))
        .filter(among)
        .mapToDouble(scores::get)
        .min()
        .orElseThrow();
  }

  /** Optimizers have had a fair rate if one settled, or their best lies inside the range. */
  boolean hadAFairRate(Predicate<Cell> among) {
    List<Curve> runs = curves.values().stream().filter(run -> among.test(run.cell())).toList();
    Curve best = Collections.min(runs, Comparator.comparing(run -> scores.get(run.cell())));
    int place = rates().indexOf(best.cell().rate());
    return runs.stream().anyMatch(bestFit::settles)
        || (!best.diverged() && place > 0 && place < rates().size() - 1);
  }

  /** Returns how much SGD's log loss bends from step to step, over the second half of its run. */
  double roughness(Setting at) {
    double[] loss = curves.get(new Cell(Method.SGD, at.batch(), at.rate(), 0)).validation();
    double sum = 0;
    for (int t = Math.max(2, loss.length / 2); t < loss.length; t++) {
      sum += Math.abs(Math.log(loss[t] * loss[t - 2] / (loss[t - 1] * loss[t - 1])));
    }
    return sum;
  }
}
