package descent.checks.support;

import descent.core.Objective;
import descent.core.Optimizer;
import descent.io.Columns;
import descent.judging.Fuel;
import descent.rules.Rule;
import descent.rules.Run;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;

/** The challenge's problems for one seed, and the work that each tuned baseline needs on them. */
public final class Field {
  private static final int OF_EACH_KIND = 4;
  private static final int RATES = 12;
  private static final int STEPS_A_CALL = 1000;
  private static final Map<Long, Field> DRAWN = new ConcurrentHashMap<>();

  /** The methods to beat. Each has its usual settings, and the best of a dozen rates. */
  public enum Baseline {
    DESCENT("theta <- theta - eta*g"),
    MOMENTUM("v <- 0.9*v + g; theta <- theta - eta*v"),
    ADAM(
        "p <- 0.9*p + 0.1; q <- 0.999*q + 0.001; m <- 0.9*m + 0.1*g; v <- 0.999*v + 0.001*g^2;"
            + "theta <- theta - eta*(m/p) / (sqrt(v/q) + 1e-30)");

    private final Rule rule;

    Baseline(String lines) {
      rule = Rule.parse(lines.replace(';', '\n'), List.of());
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  private final List<Workload> problems = new ArrayList<>();
  private final Map<Baseline, int[]> tuned = new EnumMap<>(Baseline.class);

  private Field(long seed) {
    Random random = Checks.random(seed);
    for (Workload.Kind kind : Workload.Kind.values()) {
      random.longs(OF_EACH_KIND).forEach(drawn -> problems.add(new Workload(kind, drawn)));
    }
    for (Baseline baseline : Baseline.values()) {
      tuned.put(baseline, problems.stream().mapToInt(each -> tune(baseline, each)).toArray());
    }
  }

  /** Tuning takes longer than a student's runs, so it is done once for a seed. */
  public static Field of(long seed) {
    return DRAWN.computeIfAbsent(seed, Field::new);
  }

  /** Returns the work that new optimizers, made for a dimension, need on each problem. */
  public int[] workOf(IntFunction<Optimizer> maker) {
    return problems.stream().mapToInt(problem -> workOf(maker, problem)).toArray();
  }

  public static int workOf(IntFunction<Optimizer> maker, Workload problem) {
    Optimizer optimizer = maker.apply(Workload.DIMENSION);
    int calls =
        run(problem, (theta, objective) -> optimizer.step(theta, objective, 1), Work.BUDGET);
    Fuel.note((long) STEPS_A_CALL * calls);
    return calls;
  }

  public int[] workOf(Baseline baseline) {
    return tuned.get(baseline).clone();
  }

  public static int reached(int[] work) {
    return (int) Arrays.stream(work).filter(calls -> calls < Work.MISSED).count();
  }

  /** Returns, for each problem, this work divided by the best baseline's. */
  public double[] ratios(int[] work) {
    return IntStream.range(0, work.length)
        .mapToDouble(
            k ->
                (double) work[k]
                    / tuned.values().stream().mapToInt(each -> each[k]).min().orElseThrow())
        .toArray();
  }

  public double pace(int[] work) {
    return 1 / StatUtils.geometricMean(ratios(work));
  }

  /** Returns a line for each kind, with this work on its problems and each baseline's median. */
  public String table(int[] work) {
    Columns table = new Columns(1);
    table.add(
        Stream.concat(
                Stream.of("work to the target", "yours", "", "", ""),
                tuned.keySet().stream().map(String::valueOf))
            .toList());
    for (int from = 0; from < work.length; from += OF_EACH_KIND) {
      List<String> row = new ArrayList<>(List.of("  " + problems.get(from).kind()));
      Arrays.stream(work, from, from + OF_EACH_KIND).forEach(calls -> row.add(shown(calls)));
      for (int[] theirs : tuned.values()) {
        row.add(shown(Arrays.stream(theirs, from, from + OF_EACH_KIND).sorted().toArray()[1]));
      }
      table.add(row);
    }
    return table + "\nEach tuned baseline has a middling one of its four results.";
  }

  private static String shown(int calls) {
    return calls == Work.MISSED ? "miss" : String.valueOf(calls);
  }

  /** Halves the rate from one that is too high, until runs have begun to get slower again. */
  private static int tune(Baseline baseline, Workload problem) {
    double unit = problem.thetaUnit();
    double highest = baseline == Baseline.ADAM ? 2 * unit : 8 * unit * unit / problem.lossUnit();
    int best = Work.MISSED;
    int slower = 0;
    for (int k = 0; k < RATES && slower < 2; k++) {
      double rate = highest / (1 << k);
      Run run = new Run(baseline.rule, Workload.DIMENSION);
      int calls =
          run(
              problem,
              (theta, objective) -> run.step(theta, objective::gradient, rate),
              Math.min(best, Work.BUDGET));
      slower = calls < best || best == Work.MISSED ? 0 : slower + 1;
      best = Math.min(best, calls);
    }
    return best;
  }

  private static int run(Workload problem, BiConsumer<double[], Objective> step, int most) {
    return Work.toReach(
        problem::isSolvedBy, new double[Workload.DIMENSION], problem.objective(), step, most);
  }
}
