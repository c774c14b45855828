package descent.quiz;

import descent.rules.Digits;
import descent.rules.Rule;
import descent.rules.Setting;
import descent.rules.Symbols;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The numbers on which a rule is worked by hand, for one parameter.
 *
 * @param settings by the names of the constructor's arguments
 */
public record SmallCase(
    double theta, double rate, double[] gradients, Map<String, Double> settings) {
  private static final double[] SHARES = {0.5, 0.5, 0.75, 0.8, 0.9, 0.25, 0.2};
  private static final double[] OTHERS = {1.5, 2, 3, 10, 0.1, 0.01};

  static double anyOf(Random random, double... numbers) {
    return numbers[random.nextInt(numbers.length)];
  }

  static SmallCase draw(Rule rule, int steps, Random random) {
    double[] gradients = new double[steps];
    Arrays.setAll(gradients, t -> anyOf(random, 1, 2, 3, 4, 5, -1, -2, -3, -4));
    SmallCase shared =
        new SmallCase(
            anyOf(random, 0, 1, 2, 3, -1, -2), anyOf(random, 0.1, 0.2, 0.5), gradients, Map.of());
    return shared.withSettingsOf(rule, random);
  }

  /** Leaves a guard such as ε too small to matter, unless the rule then hardly moves. */
  SmallCase withSettingsOf(Rule rule, Random random) {
    Map<String, Double> drawn = new LinkedHashMap<>();
    rule.settings()
        .forEach(
            setting ->
                drawn.put(
                    setting.name(),
                    setting.isGuard() ? setting.usual() : roundValueOf(setting, random)));
    SmallCase numbers = new SmallCase(theta, rate, gradients, drawn);
    for (Setting setting : rule.settings()) {
      if (setting.isGuard() && setting.range().contains(1) && numbers.dependsOn(setting, rule)) {
        numbers = numbers.with(setting, 1);
      }
    }
    return numbers;
  }

  private boolean dependsOn(Setting guard, Rule rule) {
    double moved = last(rule) - theta;
    return Math.abs(with(guard, guard.usual() / 100).last(rule) - theta - moved)
        > 1e-3 * Math.abs(moved);
  }

  static double roundValueOf(Setting setting, Random random) {
    double[] fitting =
        Stream.of(SHARES, OTHERS, new double[] {setting.usual()})
            .map(some -> Arrays.stream(some).filter(setting.range()::contains).toArray())
            .filter(some -> some.length > 0)
            .findFirst()
            .orElseThrow();
    return anyOf(random, fitting);
  }

  SmallCase with(Setting setting, double value) {
    Map<String, Double> changed = new LinkedHashMap<>(settings);
    changed.put(setting.name(), value);
    return new SmallCase(theta, rate, gradients, changed);
  }

  double[] valuesFor(Rule rule) {
    return rule.settings().stream().mapToDouble(setting -> settings.get(setting.name())).toArray();
  }

  Working workedBy(Rule rule) {
    return Working.of(rule, this, (t, at) -> gradients[t]);
  }

  double last(Rule rule) {
    return workedBy(rule).last();
  }

  /** Returns "η = 0.1, γ = 0.5". */
  String describe(Rule rule) {
    String others = rule.describe(valuesFor(rule));
    return Symbols.RATE + " = " + Digits.of(rate) + (others.isEmpty() ? "" : ", " + others);
  }

  String describeSteps() {
    return "θ starts at %s. The gradient is %s."
        .formatted(
            Digits.of(theta),
            Arrays.stream(gradients).mapToObj(Digits::of).collect(Collectors.joining(", then ")));
  }
}
