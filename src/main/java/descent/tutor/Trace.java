package descent.tutor;

import descent.course.Exercise;
import descent.course.OptimizerFacts;
import descent.diagnosis.TrialObjective;
import descent.io.Columns;
import descent.io.Text;
import descent.rules.Digits;
import descent.rules.Rule;
import descent.rules.Run;
import descent.rules.Symbols;
import descent.rules.Trial;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** A rule's steps for one parameter, number by number, beside what some code makes of them. */
public record Trace(Exercise exercise, Trial trial) {
  public static final int MAX_STEPS = 10_000;

  public Trace(
      Exercise exercise, double[] settings, double rate, double start, double[] gradients) {
    this(
        exercise,
        Trial.scripted(
            settings,
            start,
            rate,
            Arrays.stream(gradients).mapToObj(g -> new double[] {g}).toArray(double[][]::new)));
  }

  /** Returns a header, and then each step's gradient, state and θ, as the rule has them. */
  public List<List<String>> ruleRows() {
    // A counter called t would only repeat the step.
    List<String> symbols =
        Stream.concat(Stream.of(Symbols.GRADIENT), rule().lines().stream().map(Rule.Line::target))
            .distinct()
            .filter(symbol -> !symbol.equals("t"))
            .toList();
    List<List<String>> rows = new ArrayList<>();
    rows.add(Stream.concat(Stream.of("step"), symbols.stream()).toList());
    Run run = new Run(rule(), 1, trial.settings());
    double[] theta = trial.start().clone();
    for (int t = 0; t < trial.steps(); t++) {
      run.step(theta, new TrialObjective(trial, t)::gradient, trial.rates()[t]);
      Stream<String> values = symbols.stream().map(symbol -> Digits.of(run.get(symbol, 0)));
      rows.add(Stream.concat(Stream.of(Integer.toString(t + 1)), values).toList());
    }
    return rows;
  }

  /** Returns the table, with a last column for the θ of an optimizer's code. */
  public String beside(String name, Class<?> code) {
    double[][] path;
    try {
      path = TrialObjective.path(trial, OptimizerFacts.construct(code, 1, trial.settings()));
    } catch (RuntimeException | AssertionError | StackOverflowError | LinkageError e) {
      return "%s\nThe code in %s threw %s".formatted(alone(), name, Text.printable(e.toString()));
    }
    List<List<String>> rows = new ArrayList<>();
    ruleRows().forEach(row -> rows.add(new ArrayList<>(row)));
    rows.get(0).add("θ in " + name);
    double[][] wanted = trial.path(rule());
    int departs = 0;
    for (int t = 0; t < path.length; t++) {
      rows.get(t + 1).add(Digits.of(path[t][0]));
      double scale = Math.max(Math.abs(wanted[t][0]), Math.abs(trial.start()[0]));
      boolean same =
          Double.compare(path[t][0], wanted[t][0]) == 0
              || Math.abs(path[t][0] - wanted[t][0]) <= 1e-9 * scale;
      departs = departs == 0 && !same ? t + 1 : departs;
    }
    String verdict =
        departs == 0 ? "follows the rule." : "departs from the rule at step " + departs + ".";
    return "%s\nThe code in %s %s".formatted(table(rows), name, verdict);
  }

  /** Returns the table of the rule alone. */
  public String alone() {
    return table(ruleRows());
  }

  private String table(List<List<String>> rows) {
    Columns table = new Columns(0);
    rows.forEach(table::add);
    return "%s, from θ = %s, η = %s%s\n\n%s\n"
        .formatted(
            exercise.id(),
            Digits.of(trial.start()[0]),
            Digits.of(trial.rates()[0]),
            rule().settings().isEmpty() ? "" : ", " + rule().describe(trial.settings()),
            table);
  }

  private Rule rule() {
    return exercise.optimizer().rule();
  }
}
