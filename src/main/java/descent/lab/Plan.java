package descent.lab;

import descent.core.Method;
import descent.core.Metric;
import java.util.ArrayList;
import java.util.List;

/** Which runs a comparison makes: every optimizer, at each of these rates and batch sizes. */
public record Plan(List<Double> rates, List<Integer> batches, int steps, Metric metric) {
  /** The paper's 108 cells: the rates in its text, and those in its figures. */
  public static final Plan PAPER =
      new Plan(List.of(1.0, 0.1, 0.01, 0.001), List.of(1, 32, 900), 1000, Metric.MSE);

  /** Every step of every run is held in memory; this allows the paper's cells 100,000 each. */
  private static final long MAX_TOTAL_STEPS = 12_000_000;

  public Plan withRates(List<Double> others) {
    return new Plan(others, batches, steps, metric);
  }

  public boolean isTooLarge() {
    return cells().size() * Math.max(6000L, steps) > MAX_TOTAL_STEPS;
  }

  /** Returns the cells, by optimizer, then batch size, then rate. */
  public List<Cell> cells() {
    List<Cell> cells = new ArrayList<>();
    for (Method method : Method.values()) {
      boolean hasMomentum = method == Method.MOMENTUM || method == Method.NESTEROV;
      for (double momentum : hasMomentum ? List.of(0.1, 0.9) : List.of(0.0)) {
        for (int batch : batches) {
          for (double rate : rates) {
            cells.add(new Cell(method, batch, rate, momentum));
          }
        }
      }
    }
    return cells;
  }
}
