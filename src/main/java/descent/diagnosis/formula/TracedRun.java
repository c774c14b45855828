package descent.diagnosis.formula;

import descent.core.Objective;
import descent.core.Optimizer;
import descent.course.OptimizerFacts;
import descent.diagnosis.TrialObjective;
import descent.diagnosis.tracing.Snapshot;
import descent.diagnosis.tracing.Tape;
import descent.diagnosis.tracing.Value;
import descent.rules.Rule;
import descent.rules.Symbols;
import descent.rules.Trial;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** An optimizer's run through a trial, with all that it computed and kept in each step. */
record TracedRun(Trial trial, Tape tape, Map<String, Double> initial, List<Step> steps) {
  /** A request for the gradient. */
  record Call(List<Value> point, int line, double[] answer) {}

  /** {@code before} and {@code after} are what the optimizer holds, by {@link Snapshot}'s paths. */
  record Step(
      double[] from,
      List<Value> to,
      List<Call> calls,
      Map<String, Double> before,
      Map<String, Value> after,
      Tape.Stretch work) {
    /** Returns each int that was turned into a double, in order. */
    List<Double> counts() {
      return work.values().stream().filter(Value::isCount).map(Value::number).toList();
    }
  }

  /** The trial's gradients must be scripted, so that a wrong θ does not change them. */
  static TracedRun of(Class<?> type, Rule rule, Trial trial) {
    Tape tape = Tape.start();
    try {
      double[] theta = trial.start().clone();
      for (int k = 0; k < trial.settings().length; k++) {
        tape.input(rule.settings().get(k).symbol(), trial.settings()[k]);
      }
      Optimizer optimizer = OptimizerFacts.construct(type, theta.length, trial.settings());
      TracedRun run = new TracedRun(trial, tape, Snapshot.of(optimizer), new ArrayList<>());
      while (run.steps.size() < trial.steps()) {
        run.steps.add(run.step(optimizer, theta));
      }
      return run;
    } finally {
      Tape.stop();
    }
  }

  /** Says whether the number at a path is ever other than it was at first. */
  boolean changes(String path) {
    double first = initial.getOrDefault(path, 0.0);
    return steps.stream()
        .anyMatch(
            step ->
                step.after.containsKey(path) && !Scope.same(step.after.get(path).number(), first));
  }

  boolean overwritesGradient(int t) {
    return steps.get(t).calls.stream()
        .anyMatch(call -> !Arrays.equals(call.answer, trial.slopes()[t]));
  }

  boolean moves(int parameter) {
    return steps.stream()
        .anyMatch(step -> !Scope.same(step.to.get(parameter).number(), step.from[parameter]));
  }

  private Step step(Optimizer optimizer, double[] theta) {
    int t = steps.size();
    Map<String, Double> before = Snapshot.of(optimizer);
    before.forEach(
        (path, number) -> {
          if (!number.equals(initial.get(path))) {
            tape.input("old " + path, number);
          }
        });
    for (int j = 0; j < theta.length; j++) {
      tape.input("θ[" + j + "]", theta[j]);
      tape.input("g[" + j + "]", trial.slopes()[t][j]);
    }
    tape.input(Symbols.RATE, trial.rates()[t]);
    tape.cut();
    List<Call> calls = new ArrayList<>();
    Objective plane = new TrialObjective(trial, t);
    double[] from = theta.clone();
    optimizer.step(
        theta,
        new Objective() {
          @Override
          public double value(double[] at) {
            tape.input("J", plane.value(at));
            return plane.value(at);
          }

          @Override
          public double[] gradient(double[] at) {
            double[] gradient = plane.gradient(at);
            calls.add(new Call(values(at), tape.line(), gradient));
            return gradient;
          }
        },
        trial.rates()[t]);
    Map<String, Value> after = new LinkedHashMap<>();
    Snapshot.of(optimizer).forEach((path, number) -> after.put(path, tape.valueOf(number)));
    return new Step(from, values(theta), calls, before, after, tape.cut());
  }

  private List<Value> values(double[] numbers) {
    return Arrays.stream(numbers).mapToObj(tape::valueOf).toList();
  }

  /** Returns the fields that change and could be this parameter's, with [j] for its index. */
  List<String> fields(Step step, int parameter) {
    String index = "[" + parameter + "]";
    List<String> changing =
        step.after().keySet().stream()
            .filter(
                path ->
                    step.after().get(path).number() != Math.rint(step.after().get(path).number()))
            .filter(this::changes)
            .toList();
    List<String> fields = new ArrayList<>();
    for (String path : changing) {
      int at = path.lastIndexOf(index);
      String field = Snapshot.fieldOf(path);
      if (at >= 0) {
        fields.add(path.substring(0, at) + "[j]" + path.substring(at + index.length()));
      } else if (changing.stream()
          .noneMatch(other -> Snapshot.fieldOf(other).equals(field) && other.contains(index))) {
        fields.add(path);
      }
    }
    return fields;
  }
}
