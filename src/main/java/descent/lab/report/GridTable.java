package descent.lab.report;

import descent.io.Columns;
import descent.io.Text;
import descent.lab.Curve;
import descent.lab.Plan;
import descent.rules.Digits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The results, for the terminal. */
public final class GridTable {
  private GridTable() {}

  public static String of(Results results, Recommendation answer) {
    Plan plan = results.plan();
    StringBuilder table = new StringBuilder();
    // The rates of a search are too many to stand side by side.
    if (results.tuned()) {
      table.append(
          "Each at its best rate from %s to %s, validated after %d steps\n\n%s\n"
              .formatted(
                  Digits.exactly(Collections.min(plan.rates())),
                  Digits.exactly(Collections.max(plan.rates())),
                  plan.steps(),
                  atTheirBest(plan, answer)));
    } else {
      table.append(
          "Validation %s after %d steps\n%s\n"
              .formatted(plan.metric(), plan.steps(), everyRun(results)));
    }
    table.append(
        "\nThe validation %s of %s is %s.\n"
            .formatted(
                plan.metric(), Recommendation.optimumsName(plan), Amounts.of(results.floor())));
    if (!results.findings().isEmpty()) {
      table.append(
          "\nThe paper's conclusions, over %d seeds (criteria in the report)\n"
              .formatted(Results.SEEDS));
      Columns claims = new Columns(2);
      results.findings().forEach(f -> claims.add("  " + f.claim(), f.verdict(), f.count()));
      table.append(claims).append('\n');
    }
    table.append('\n').append(wrapped(Advice.definition(results))).append("\n\n");
    table.append(wrapped(answer.advice())).append('\n');
    answer.reasons().forEach(reason -> table.append(wrapped(reason)).append('\n'));
    return table.toString();
  }

  public static String wrapped(String sentence) {
    return Text.hanging(sentence, 0, "  ");
  }

  private static Columns atTheirBest(Plan plan, Recommendation answer) {
    Columns scores =
        new Columns(1)
            .add("", "score", "batch", "rate", plan.metric().name(), "RMSE", "R²", "work");
    answer.scores().forEach(score -> scores.add(score.cells()));
    return scores;
  }

  private static Columns everyRun(Results results) {
    Columns losses = new Columns(1);
    for (int batch : results.plan().batches()) {
      List<String> row = new ArrayList<>(List.of("batch " + batch));
      results.plan().rates().forEach(rate -> row.add("rate " + Digits.exactly(rate)));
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
                      : Amounts.of(curve.finalLoss()));
        }
      }
      variants.values().forEach(losses::add);
    }
    return losses;
  }
}
