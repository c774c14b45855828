package descent.checks.deriving;

import static descent.checks.support.Expect.about;
import static descent.checks.support.Expect.expectAtMost;
import static descent.checks.support.Expect.expectThat;

import descent.checks.support.Checks;
import descent.checks.support.Golden;
import descent.checks.support.Kinds.Seed;
import descent.checks.support.Numbers;
import descent.deriving.Wolfe;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class WolfeTest extends Checks {
  private static final int BUDGET = 100;

  private static final Line PARABOLA =
      new Line("(u − 1)²", u -> (u - 1) * (u - 1), u -> 2 * (u - 1));
  private static final Line WALL =
      new Line("exp(u) − 3u", u -> Math.exp(u) - 3 * u, u -> Math.exp(u) - 3);
  private static final Line PLAIN =
      new Line("−u / (u² + 2)", u -> -u / (u * u + 2), u -> (u * u - 2) / Math.pow(u * u + 2, 2));
  private static final Line FENCE =
      new Line("−log(2 − u) − 2u", u -> -Math.log(2 - u) - 2 * u, u -> 1 / (2 - u) - 2);
  private static final Line WAVES =
      new Line("cos(u + 0.3)", u -> Math.cos(u + 0.3), u -> -Math.sin(u + 0.3));
  private static final Line RIPPLES =
      new Line(
          "(u − 3)² + 0.4 sin(5u)",
          u -> (u - 3) * (u - 3) + 0.4 * Math.sin(5 * u),
          u -> 2 * (u - 3) + 2 * Math.cos(5 * u));

  /** A loss along a line, and its slope. */
  record Line(String name, DoubleUnaryOperator value, DoubleUnaryOperator slope) {
    /** Returns the line with u = η / unit. */
    Line stretched(double unit) {
      return new Line(
          name + ", where u = η / " + Numbers.show(unit),
          rate -> value.applyAsDouble(rate / unit),
          rate -> slope.applyAsDouble(rate / unit) / unit);
    }
  }

  @Test
  void stops_short_of_a_rate_that_is_too_long() {
    // The slope starts at −2 / 0.3. It is within a tenth of that from η = 0.27 to 0.33.
    expectWolfe(PARABOLA.stretched(0.3), 0.01, 0.1);
    // Here η = 1 has fallen enough, but is already climbing steeply.
    expectWolfe(PARABOLA.stretched(0.7), 0.01, 0.1);
  }

  @Test
  void goes_beyond_a_rate_that_is_too_short() {
    expectWolfe(PARABOLA.stretched(5.5), 0.01, 0.1);
    expectWolfe(PARABOLA.stretched(9000), 0.0001, 0.01);
  }

  @Test
  void lands_in_the_range_that_scipy_finds() {
    for (Golden golden : Golden.all("wolfe")) {
      Line line = WALL.stretched(golden.number("unit"));
      double rate = search(line, golden.number("c1"), golden.number("c2"));
      double[] range = golden.vector("range");
      expectThat(
          rate >= range[0] && rate <= range[1],
          "On φ = %s, with c₁ = %s and c₂ = %s,\nthe rates from %s to %s meet both conditions. Yours is %s.",
          line.name(),
          golden.number("c1"),
          golden.number("c2"),
          range[0],
          range[1],
          rate);
    }
  }

  @Test
  void a_level_line_is_not_enough_where_the_loss_has_hardly_fallen() {
    expectWolfe(WAVES.stretched(0.167), 0.01, 0.1);
    expectWolfe(PLAIN.stretched(0.003), 0.1, 0.5);
    expectWolfe(PLAIN.stretched(0.4), 0.4, 0.5);
  }

  @Test
  void backs_away_from_a_loss_that_is_NaN_or_infinite() {
    expectWolfe(FENCE.stretched(0.02), 0.01, 0.1);
    expectWolfe(FENCE.stretched(2.5), 0.01, 0.1);
    expectWolfe(WALL.stretched(0.0002), 0.0001, 0.01);
  }

  @Property(tries = 60)
  void meets_both_conditions_on_any_line_within_the_budget(@ForAll @Seed long seed) {
    Random random = random(seed);
    List<Line> lines = List.of(PARABOLA, WALL, PLAIN, FENCE, WAVES, RIPPLES);
    Line line = lines.get(random.nextInt(lines.size()));
    double c2 = random.nextInt(5, 91) / 100.0;
    double unit = random.nextInt(1, 100) * Math.pow(10, random.nextInt(-3, 2));
    expectWolfe(line.stretched(unit), c2 * (random.nextBoolean() ? 0.001 : 0.5), c2);
  }

  private static void expectWolfe(Line line, double c1, double c2) {
    double rate = search(line, c1, c2);
    double downhill = line.slope().applyAsDouble(0);
    String found =
        about(
                "On φ = %s, with c₁ = %s and c₂ = %s, you return η = %s.\n",
                line.name(), c1, c2, rate)
            .get();
    expectThat(rate > 0, "%sIt must be above 0.", found);
    expectAtMost(
        found + "The loss there",
        line.value().applyAsDouble(rate),
        line.value().applyAsDouble(0) + c1 * rate * downhill);
    expectAtMost(
        found + "The size of the slope there",
        Math.abs(line.slope().applyAsDouble(rate)),
        -c2 * downhill);
  }

  private static double search(Line line, double c1, double c2) {
    List<Double> tried = new ArrayList<>();
    DoubleUnaryOperator counted =
        rate -> {
          tried.add(rate);
          expectThat(
              tried.size() <= BUDGET,
              "On φ = %s, with c₁ = %s and c₂ = %s,\nyou made over 100 calls. The last was at η = %s.",
              line.name(),
              c1,
              c2,
              rate);
          return rate;
        };
    return Wolfe.search(counted.andThen(line.value()), counted.andThen(line.slope()), c1, c2);
  }
}
