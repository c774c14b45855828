package descent.tutor;

import descent.core.Objective;
import descent.core.Optimizer;
import descent.course.Exercise;
import descent.course.Teaching;
import descent.course.rules.UpdateRule;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** A rule's steps for one parameter, number by number, beside what some code makes of them. */
public record Trace(
    Exercise exercise,
    Map<String, Double> settings,
    double rate,
    double start,
    double[] gradients) {
  public static final int MAX_STEPS = 10_000;

  /**
   * Returns a header, and then each step's gradient, state and θ, as the lesson's rule has them.
   */
  public List<List<String>> ruleRows() {
    List<Map<String, Double>> steps = ruleSteps();
    List<List<String>> rows = new ArrayList<>();
    rows.add(Stream.concat(Stream.of("step"), symbols().stream()).toList());
    for (Map<String, Double> step : steps) {
      Stream<String> values = symbols().stream().map(symbol -> number(step.get(symbol)));
      rows.add(Stream.concat(Stream.of(Integer.toString(rows.size())), values).toList());
    }
    return rows;
  }

  /** Returns the table, with a last column for the θ of an optimizer's code. */
  public String beside(String name, Optimizer optimizer) {
    double[] thetas;
    try {
      thetas = run(optimizer);
    } catch (RuntimeException | AssertionError | StackOverflowError e) {
      return "%s\nThe code in %s threw %s".formatted(alone(), name, Style.harmless(e.toString()));
    }
    List<List<String>> rows = new ArrayList<>();
    ruleRows().forEach(row -> rows.add(new ArrayList<>(row)));
    rows.get(0).add("θ in " + name);
    List<Map<String, Double>> steps = ruleSteps();
    int departs = 0;
    for (int t = 0; t < thetas.length; t++) {
      rows.get(t + 1).add(number(thetas[t]));
      double wanted = steps.get(t).get("θ");
      boolean same =
          Double.compare(thetas[t], wanted) == 0
              || Math.abs(thetas[t] - wanted) <= 1e-9 * Math.max(Math.abs(wanted), Math.abs(start));
      departs = departs == 0 && !same ? t + 1 : departs;
    }

    String verdict =
        departs == 0 ? "follows the rule." : "departs from the rule at step " + departs + ".";
    return "%s%s\nThe code in %s %s".formatted(heading(), align(rows), name, verdict);
  }

  /** Returns the table of the rule alone. */
  public String alone() {
    return heading() + align(ruleRows());
  }

  private String heading() {
    StringJoiner given =
        new StringJoiner(", ").add("θ = " + number(start)).add("η = " + number(rate));
    settings.forEach((symbol, value) -> given.add(symbol + " = " + number(value)));
    return exercise.id() + ", from " + given + "\n\n";
  }

  /** Returns θ after each step of some code. */
  public double[] run(Optimizer optimizer) {
    double[] theta = {start};
    double[] thetas = new double[gradients.length];
    for (int t = 0; t < gradients.length; t++) {
      optimizer.step(theta, new Slope(gradients[t]), rate);
      thetas[t] = theta[0];
    }
    return thetas;
  }

  /** Writes six digits, and no zeros after them. */
  public static String number(double value) {
    if (!Double.isFinite(value)) {
      return Double.toString(value);
    }
    BigDecimal rounded = new BigDecimal(value, new MathContext(6)).stripTrailingZeros();
    return Math.abs(value) >= 1 && Math.abs(value) < 1e9
        ? rounded.toPlainString()
        : rounded.toString().replace('E', 'e');
  }

  private List<Map<String, Double>> ruleSteps() {
    UpdateRule rule = UpdateRule.parse(Teaching.rule(exercise));
    Map<String, Double> values = new HashMap<>(settings);
    values.putAll(Map.of("θ", start, "η", rate));
    List<Map<String, Double>> steps = new ArrayList<>();
    for (double gradient : gradients) {
      rule.step(values, anywhere -> gradient);
      steps.add(Map.copyOf(values));
    }
    return steps;
  }

  /** Leaves out t, which is the step. */
  private List<String> symbols() {
    Stream<String> targets =
        UpdateRule.parse(Teaching.rule(exercise)).lines().stream().map(UpdateRule.Line::target);
    return Stream.concat(Stream.of("g"), targets)
        .distinct()
        .filter(symbol -> !symbol.equals("t"))
        .toList();
  }

  private static String align(List<List<String>> rows) {
    int[] widths = new int[rows.get(0).size()];
    rows.forEach(row -> Arrays.setAll(widths, i -> Math.max(widths[i], width(row.get(i)))));
    StringBuilder table = new StringBuilder();
    for (List<String> row : rows) {
      for (int i = 0; i < widths.length; i++) {
        table
            .append(" ".repeat(widths[i] - width(row.get(i)) + (i == 0 ? 0 : 2)))
            .append(row.get(i));
      }
      table.append('\n');
    }
    return table.toString();
  }

  /** A hat takes no column of its own. */
  private static int width(String cell) {
    return cell.replace("\u0302", "").length();
  }

  private record Slope(double slope) implements Objective {
    @Override
    public double value(double[] theta) {
      return slope * theta[0];
    }

    @Override
    public double[] gradient(double[] theta) {
      return new double[] {slope};
    }
  }
}
