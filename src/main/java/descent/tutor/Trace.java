package descent.tutor;

import descent.core.Optimizer;
import descent.course.Exercise;
import descent.course.OptimizerFacts;
import descent.diagnosis.Code;
import descent.diagnosis.FindingsText;
import descent.diagnosis.TrialObjective;
import descent.diagnosis.formula.OptimizerFindings;
import descent.diagnosis.tracing.Snapshot;
import descent.io.Columns;
import descent.io.Text;
import descent.rules.Digits;
import descent.rules.Rule;
import descent.rules.Run;
import descent.rules.Symbols;
import descent.rules.Trial;
import descent.runner.compile.LoadedTree;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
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
    return rows(rule());
  }

  private List<List<String>> rows(Rule followed) {
    // A counter called t would only repeat the step.
    List<String> symbols =
        rule().symbolsOfAStep().stream().filter(symbol -> !symbol.equals("t")).toList();
    List<List<String>> rows = new ArrayList<>();
    rows.add(Stream.concat(Stream.of("step"), symbols.stream()).toList());
    Run run = new Run(followed, 1, trial.settings());
    double[] theta = trial.start().clone();
    for (int t = 0; t < trial.steps(); t++) {
      run.step(theta, new TrialObjective(trial, t)::gradient, trial.rates()[t]);
      Stream<String> values = symbols.stream().map(symbol -> Digits.of(run.get(symbol, 0)));
      rows.add(Stream.concat(Stream.of(Integer.toString(t + 1)), values).toList());
    }
    return rows;
  }

  /**
   * Returns the table, with a last column for the θ of some code. For code that does not pass its
   * checks, its own values follow, and what is wrong with it.
   */
  public String beside(String name, LoadedTree code, boolean passes) {
    double[][] path;
    try {
      path =
          TrialObjective.path(
              trial, OptimizerFacts.construct(code.classOf(exercise), 1, trial.settings()));
    } catch (RuntimeException | AssertionError | StackOverflowError | LinkageError e) {
      return "%s\nThe code in %s threw %s".formatted(alone(), name, Text.printable(e.toString()));
    }
    List<List<String>> rows = new ArrayList<>();
    ruleRows().forEach(row -> rows.add(new ArrayList<>(row)));
    rows.get(0).add("θ in " + name);
    for (int t = 0; t < path.length; t++) {
      rows.get(t + 1).add(Digits.of(path[t][0]));
    }
    int departs = departure(rule(), path);
    String verdict =
        departs > 0
            ? "departs from the rule at step " + departs + "."
            : passes ? "follows the rule." : "agrees on these numbers, but it fails its checks.";
    Optional<OptimizerFindings> marked =
        passes ? Optional.empty() : OptimizerFindings.of(exercise, new Code(code.classes()));
    String own = marked.map(found -> ownValues(name, code, found, path)).orElse("");
    String findings =
        marked
            .map(found -> found.borneOut(List.of(), Set.of()))
            .filter(found -> !found.isEmpty())
            .map(found -> "\n\n" + FindingsText.of(found, false, exercise.fileName(), found.size()))
            .orElse("");
    return "%s%s\nThe code in %s %s%s".formatted(table(rows), own, name, verdict, findings);
  }

  /** Shows the values of the rule that their code is known to follow, or else its fields. */
  private String ownValues(String name, LoadedTree code, OptimizerFindings found, double[][] path) {
    List<List<String>> rows =
        found
            .theirs()
            .filter(theirs -> departure(theirs, path) == 0)
            .map(this::rows)
            .orElseGet(() -> fields(code, found));
    Columns table = new Columns(0);
    for (List<String> row : rows) {
      table.add(
          IntStream.range(0, row.size())
              .filter(i -> !found.unseen().contains(rows.get(0).get(i)))
              .mapToObj(row::get)
              .toList());
    }
    return "\nThe values in " + name + ":\n\n" + table + "\n";
  }

  private List<List<String>> fields(LoadedTree code, OptimizerFindings found) {
    Optimizer optimizer =
        OptimizerFacts.construct(
            Code.classOf(exercise, new Code(code.classes()).plain()), 1, trial.settings());
    List<List<String>> rows = new ArrayList<>();
    rows.add(
        Stream.of(Stream.of("step"), found.fields().keySet().stream(), Stream.of(Symbols.THETA))
            .flatMap(s -> s)
            .toList());
    double[] theta = trial.start().clone();
    for (int t = 0; t < trial.steps(); t++) {
      optimizer.step(theta, new TrialObjective(trial, t), trial.rates()[t]);
      Map<String, Double> held = Snapshot.of(optimizer);
      List<String> row = new ArrayList<>(List.of(Integer.toString(t + 1)));
      found
          .fields()
          .values()
          .forEach(path -> row.add(Digits.of(held.getOrDefault(path, Double.NaN))));
      row.add(Digits.of(theta[0]));
      rows.add(row);
    }
    return rows;
  }

  /** Returns the first step in which a path is not the rule's, or 0. */
  private int departure(Rule followed, double[][] path) {
    double[][] wanted = trial.path(followed);
    for (int t = 0; t < path.length; t++) {
      double scale = Math.max(Math.abs(wanted[t][0]), Math.abs(trial.start()[0]));
      if (Double.compare(path[t][0], wanted[t][0]) != 0
          && !(Math.abs(path[t][0] - wanted[t][0]) <= 1e-9 * scale)) {
        return t + 1;
      }
    }
    return 0;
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
