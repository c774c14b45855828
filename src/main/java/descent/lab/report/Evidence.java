package descent.lab.report;

import descent.core.Method;
import descent.lab.Cell;
import descent.lab.Curve;
import descent.lab.Plan;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** One seed's runs, arranged for counting where a claim holds. A lower score is a better run. */
final class Evidence {
  /** In how many of the cases a claim held. */
  record Count(int held, int cases) {}

  /** A batch size and a rate, at which optimizers can be compared. */
  record Setting(int batch, double rate) {}

  private final Plan plan;
  private final Map<Cell, Curve> curves = new HashMap<>();
  private final Map<Cell, Double> scores = new HashMap<>();

  Evidence(Plan plan, Collection<Curve> runs) {
    this.plan = plan;
    for (Curve curve : runs) {
      curves.put(curve.cell(), curve);
      scores.put(curve.cell(), curve.meanLogLoss());
    }
  }

  static <T> Count count(Stream<T> cases, Predicate<T> holds) {
    List<T> all = cases.toList();
    return new Count((int) all.stream().filter(holds).count(), all.size());
  }

  List<Integer> batches() {
    return plan.batches().stream().sorted().toList();
  }

  List<Double> rates() {
    return plan.rates().stream().sorted().toList();
  }

  Stream<Setting> settings() {
    return batches().stream()
        .flatMap(batch -> rates().stream().map(rate -> new Setting(batch, rate)));
  }

  double score(Method method, double momentum, Setting at) {
    return scores.get(new Cell(method, at.batch(), at.rate(), momentum));
  }

  /** Returns the best score among some methods, at any momentum. */
  double best(Setting at, Method... methods) {
    List<Method> among = List.of(methods);
    return scores.entrySet().stream()
        .filter(
            e ->
                among.contains(e.getKey().method())
                    && new Setting(e.getKey().batch(), e.getKey().rate()).equals(at))
        .mapToDouble(Map.Entry::getValue)
        .min()
        .orElseThrow();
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
