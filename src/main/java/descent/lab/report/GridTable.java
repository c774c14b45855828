package descent.lab.report;

import descent.core.Metric;
import descent.lab.Cell;
import descent.lab.Curve;
import descent.lab.Plan;
import java.util.Locale;

/** The final validation losses, as a table for the terminal. */
public final class GridTable {
  private GridTable() {}

  public static String of(Results results) {
    Plan plan = results.plan();
    StringBuilder table = new StringBuilder();
    table.append("Validation %s after %d steps\n".formatted(plan.metric(), plan.steps()));
    for (int batch : plan.batches()) {
      table.append("\n%-14s".formatted("batch " + batch));
      plan.rates().forEach(rate -> table.append("%16s".formatted("rate " + Cell.plain(rate))));
      String variant = "";
      for (Curve curve : results.curves()) {
        if (curve.cell().batch() == batch) {
          if (!curve.cell().variant().equals(variant)) {
            variant = curve.cell().variant();
            table.append("\n  %-12s".formatted(variant));
          }
          String loss =
              curve.diverged() ? "diverged at " + (curve.steps() + 1) : number(curve.finalLoss());
          table.append("%16s".formatted(loss));
        }
      }
      table.append('\n');
    }
    String best = plan.metric() == Metric.MSE ? "The closed form" : "The optimum of the MAE";
    table.append("\n%s scores %s.\n".formatted(best, number(results.floor())));
    if (!results.findings().isEmpty()) {
      table.append(
          "\nThe paper's conclusions, over %d seeds (criteria in the report)\n"
              .formatted(Conclusions.SEEDS));
      results
          .findings()
          .forEach(
              f -> table.append("  %-48s%-14s%14s\n".formatted(f.claim(), f.verdict(), f.count())));
    }
    return table.toString();
  }

  private static String number(double loss) {
    return String.format(Locale.ROOT, "%.5g", loss);
  }
}
