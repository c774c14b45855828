package descent.lab.report;

import descent.core.Metric;
import descent.io.Columns;
import descent.lab.Cell;
import descent.lab.Curve;
import descent.lab.Plan;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The final validation losses, as a table for the terminal. */
public final class GridTable {
  private GridTable() {}

  public static String of(Results results) {
    Plan plan = results.plan();
    Columns losses = new Columns(1);
    for (int batch : plan.batches()) {
      List<String> row = new ArrayList<>(List.of("batch " + batch));
      plan.rates().forEach(rate -> row.add("rate " + Cell.plain(rate)));
      losses.add().add(row);
      Map<String, List<String>> variants = new LinkedHashMap<>();
      for (Curve curve : results.curves()) {
        if (curve.cell().batch() == batch) {
          variants
              .computeIfAbsent(
                  curve.cell().variant(), name -> new ArrayList<>(List.of("  " + name)))
              .add(
                  curve.diverged()
                      ? "diverged at " + (curve.steps() + 1)
                      : number(curve.finalLoss()));
        }
      }
      variants.values().forEach(losses::add);
    }
    StringBuilder table = new StringBuilder();
    table.append(
        "Validation %s after %d steps\n%s\n".formatted(plan.metric(), plan.steps(), losses));
    String best = plan.metric() == Metric.MSE ? "The closed form" : "The optimum of the MAE";
    table.append("\n%s scores %s.\n".formatted(best, number(results.floor())));
    if (!results.findings().isEmpty()) {
      table.append(
          "\nThe paper's conclusions, over %d seeds (criteria in the report)\n"
              .formatted(Conclusions.SEEDS));
      Columns claims = new Columns(2);
      results.findings().forEach(f -> claims.add("  " + f.claim(), f.verdict(), f.count()));
      table.append(claims).append('\n');
    }
    return table.toString();
  }

  private static String number(double loss) {
    return String.format(Locale.ROOT, "%.5g", loss);
  }
}
