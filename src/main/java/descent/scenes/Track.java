package descent.scenes;

import descent.core.Objective;
import descent.core.Optimizer;
import descent.course.OptimizerFacts;
import descent.diagnosis.tracing.Snapshot;
import descent.rules.Run;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * One optimizer's way over a landscape. One that diverges ends at its last sound step.
 *
 * @param path begins with the start, as {@code losses} does
 * @param states the numbers that it held after each step, by name
 */
public record Track(
    List<double[]> path, List<Double> losses, List<Map<String, Double>> states, boolean diverged) {
  private static final double LOSS_LIMIT = 1e30;
  private static final double BLOWN_UP = 100;
  private static final int MOST_NUMBERS = 24;

  /** Follows the rule itself, which needs nobody's code. */
  public static Track ofRule(View view, View.Runner runner) {
    Run run = new Run(runner.rule(), 2, runner.settings());
    List<String> symbols = runner.rule().symbolsOfAStep();
    return follow(
        view,
        runner.rate(),
        (theta, objective, rate) -> run.step(theta, objective::gradient, rate),
        () -> {
          Map<String, Double> state = new LinkedHashMap<>();
          for (String symbol : symbols) {
            state.put(symbol + "[0]", run.get(symbol, 0));
            state.put(symbol + "[1]", run.get(symbol, 1));
          }
          return state;
        });
  }

  /** Follows a student's class. Its states are its own fields. */
  static Track ofCode(View view, Class<?> type) {
    View.Runner runner = view.runners().get(0);
    Optimizer optimizer = OptimizerFacts.construct(type, 2, runner.settings());
    return follow(
        view,
        runner.rate(),
        optimizer,
        () -> {
          Map<String, Double> state = new LinkedHashMap<>();
          Snapshot.of(optimizer).entrySet().stream()
              .limit(MOST_NUMBERS)
              .forEach(field -> state.put(field.getKey(), field.getValue()));
          return state;
        });
  }

  private static Track follow(
      View view, double rate, Optimizer optimizer, Supplier<Map<String, Double>> state) {
    Objective exact = view.landscape().objective();
    // Every optimizer meets the same noise.
    Random random = new Random(1);
    double[] theta = view.start();
    List<double[]> path = new ArrayList<>(List.of(view.start()));
    List<Double> losses = new ArrayList<>(List.of(exact.value(theta)));
    List<Map<String, Double>> states = new ArrayList<>();
    while (states.size() < view.steps()) {
      double[] noise = view.noise(random);
      optimizer.step(theta, new Noisy(exact, noise[0], noise[1]), rate);
      if (!(exact.value(theta) < LOSS_LIMIT)) {
        break;
      }
      path.add(theta.clone());
      losses.add(exact.value(theta));
      states.add(state.get());
    }
    return new Track(path, losses, states, states.size() < view.steps());
  }

  private record Noisy(Objective exact, double across, double up) implements Objective {
    @Override
    public double value(double[] theta) {
      return exact.value(theta);
    }

    @Override
    public double[] gradient(double[] theta) {
      double[] slope = exact.gradient(theta);
      return new double[] {slope[0] + across, slope[1] + up};
    }
  }

  public double lastLoss() {
    return diverged ? Double.POSITIVE_INFINITY : losses.get(losses.size() - 1);
  }

  /**
   * Returns the step from which the loss stays above a hundred times that of the start, or at which
   * the run had to end. A start beside the minimum is held to the usual start's loss.
   */
  public Optional<Integer> blewUpAt(Landscape land) {
    double limit = BLOWN_UP * Math.max(losses.get(0), land.objective().value(land.start()));
    int step = losses.size();
    while (losses.get(step - 1) > limit) {
      step--;
    }
    return diverged || step < losses.size() ? Optional.of(step) : Optional.empty();
  }

  double meanLogLoss() {
    return diverged
        ? Double.POSITIVE_INFINITY
        : losses.stream().mapToDouble(loss -> Math.log(loss + 1e-12)).average().orElseThrow();
  }

  /**
   * Returns the numbers that a scene's sentence may name. {@code other} is the run beside this one.
   */
  public Map<String, Double> measures(View view, Track other) {
    Map<String, Double> measures = new TreeMap<>();
    measures.put("rate", view.runners().get(0).rate());
    measures.put("steps", (double) view.steps());
    measures.put("first", losses.get(0));
    measures.put("loss", lastLoss());
    measures.put("least", Collections.min(losses));
    measures.put("rises", (double) rises());
    measures.put("move", move(1));
    measures.put("lastMove", move(states.size()));
    measures.put("other", other.lastLoss());
    measures.put("otherRises", (double) other.rises());
    measures.put("otherMove", other.move(1));
    return measures;
  }

  private long rises() {
    return IntStream.range(1, losses.size()).filter(t -> losses.get(t) > losses.get(t - 1)).count();
  }

  /** Returns how far θ₀ went in a step. */
  private double move(int step) {
    return states.isEmpty() ? Double.NaN : Math.abs(path.get(step)[0] - path.get(step - 1)[0]);
  }
}
