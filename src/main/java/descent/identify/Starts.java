package descent.identify;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.util.MathArrays;

/** Points from which a search may descend. */
final class Starts {
  private static final int DRAWS = 30;
  private static final int DRAWS_FOR_A_SIGN = 3000;

  /** OneCycleLR's. */
  private static final Map<String, Double> OF_A_CYCLE = Map.of(Cycle.BASE, 0.85);

  private final Model model;
  private final ToDoubleFunction<double[]> roughness;
  private final Random random = new Random(1);
  private final TreeMap<Double, double[]> byRoughness = new TreeMap<>();

  Starts(Model model, ToDoubleFunction<double[]> roughness) {
    this.model = model;
    this.roughness = roughness;
  }

  /** Returns the usual settings, and then the best of the libraries' defaults and some draws. */
  List<double[]> best(int count) {
    double[] usual = rescaled(pointOf(Map.of()));
    model
        .candidate()
        .offers()
        .forEach(offer -> consider(rescaled(pointOf(model.candidate().defaultsOf(offer)))));
    consider(usual);
    draw(model.candidate().jumps() ? DRAWS_FOR_A_SIGN : 20 * count + DRAWS, DRAWS);
    return count == 1
        ? List.of(byRoughness.firstEntry().getValue())
        : Stream.concat(Stream.of(usual), byRoughness.values().stream())
            .distinct()
            .limit(count)
            .toList();
  }

  /** Returns these settings, with another rate if that is much the better. */
  double[] near(Map<String, Double> values) {
    double[] given = pointOf(values);
    // Where the gradient is 0, even a trace of decay would be all that moves θ.
    double[] cleared = given.clone();
    Arrays.setAll(cleared, k -> model.unknowns().get(k).withoutTrace(given[k]));
    double[] point =
        roughness.applyAsDouble(cleared) < 0.5 * roughness.applyAsDouble(given) ? cleared : given;
    double[] rescaled = rescaled(point.clone());
    return roughness.applyAsDouble(rescaled) < 0.5 * roughness.applyAsDouble(point)
        ? rescaled
        : point;
  }

  /** Looks where no slope leads: past a sign, or at a bound that the steps do not yet meet. */
  double[] around(double[] point) {
    consider(point);
    draw(model.candidate().jumps() ? DRAWS_FOR_A_SIGN : 0, 0);
    for (int k = 0; k < point.length; k++) {
      Unknown unknown = model.unknowns().get(k);
      double[] best = byRoughness.firstEntry().getValue();
      for (int power = -22; unknown.isScale() && unknown.size() == 0 && power < 5; power++) {
        double[] moved = best.clone();
        moved[k] = power;
        consider(moved);
      }
    }
    return byRoughness.firstEntry().getValue();
  }

  private double[] pointOf(Map<String, Double> values) {
    Map<String, Double> all = new HashMap<>(OF_A_CYCLE);
    model.candidate().settings().forEach(setting -> all.put(setting.name(), setting.usual()));
    all.putAll(values);
    return model.unknowns().stream()
        .mapToDouble(u -> u.pointOf(all.getOrDefault(u.name(), u.isLinear() ? 0 : u.size() / 10)))
        .toArray();
  }

  /** After the first few, every other draw is near to the best so far. */
  private void draw(int count, int anywhere) {
    boolean jumps = model.candidate().jumps();
    for (int draw = 0; draw < count; draw++) {
      double[] point = model.unknowns().stream().mapToDouble(u -> u.draw(random)).toArray();
      if (draw >= anywhere && draw % 2 == 0) {
        double[] best = byRoughness.firstEntry().getValue();
        double reach = Math.pow(10, random.nextDouble(-2, 0.3));
        Arrays.setAll(
            point,
            k ->
                best[k]
                    + (jumps
                        ? reach * random.nextGaussian()
                        : random.nextBoolean() ? 0 : point[k] - best[k]));
      }
      consider(rescaled(point));
      // Past this, a sign is either found or plainly not there.
      if (jumps && draw > 100 && !(byRoughness.firstKey() > 0.1 && takesEqualSteps())) {
        return;
      }
    }
  }

  /**
   * Says whether half of the steps are as long as the best point has them, whatever their signs.
   */
  private boolean takesEqualSteps() {
    double[] predicted = model.predict(byRoughness.firstEntry().getValue());
    double[] observed = model.steps().observed();
    return 2
            * IntStream.range(0, observed.length)
                .filter(i -> Math.abs(Math.abs(predicted[i] / observed[i]) - 1) < 0.2)
                .count()
        > observed.length;
  }

  private void consider(double[] point) {
    byRoughness.putIfAbsent(roughness.applyAsDouble(point), point);
  }

  /** Most rules' steps are in proportion to the rate, so a typical ratio corrects a guess at it. */
  private double[] rescaled(double[] point) {
    if (!model.log().hasRates()) {
      double[] ratios = MathArrays.ebeDivide(model.steps().observed(), model.predict(point));
      double[] sorted =
          Arrays.stream(ratios)
              .map(Math::abs)
              .filter(r -> r > 0 && Double.isFinite(r))
              .sorted()
              .toArray();
      point[0] += sorted.length == 0 ? 0 : Math.log(sorted[sorted.length / 2]);
    }
    return point;
  }
}
