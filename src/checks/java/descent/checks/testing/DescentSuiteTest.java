package descent.checks.testing;

import descent.checks.support.SuiteChecks;
import descent.checks.support.Versions;
import descent.core.Optimizer;
import descent.rules.Rule;
import descent.subjects.SteepestCoordinate;
import java.util.List;
import java.util.function.IntFunction;

class DescentSuiteTest extends SuiteChecks<IntFunction<Optimizer>> {
  private static final IntFunction<Optimizer> PLAIN = rule("θ ← θ − ηg");

  DescentSuiteTest() {
    super(SteepestCoordinate.class);
    right("moves every parameter at once", PLAIN);
    right("takes shorter steps on steeper slopes", rule("θ ← θ − ηg(2 + abs(g)) / (2 + 2 abs(g))"));

    wrong("climbs", rule("θ ← θ + ηg"));
    wrong("uses the size of the gradient, and not its sign", rule("θ ← θ − η abs(g)"));
    wrong("uses the sign of the gradient, and not its size", rule("θ ← θ − η sign(g)"));
    wrong("goes two and a half times as far as it should", rule("θ ← θ − 2.5ηg"));
    wrong(
        "has a loop that stops one parameter short",
        dimension -> movingOnly(Math.max(1, dimension - 1), dimension));
    wrong(
        "was written for a plane, and has never been tried beyond it",
        dimension -> movingOnly(2, dimension));
  }

  private static IntFunction<Optimizer> rule(String line) {
    Rule rule = Rule.parse(line, List.of());
    return dimension -> Versions.following(rule, dimension);
  }

  private static Optimizer movingOnly(int first, int dimension) {
    return (theta, objective, rate) -> {
      double[] moved = theta.clone();
      PLAIN.apply(dimension).step(moved, objective, rate);
      System.arraycopy(moved, 0, theta, 0, Math.min(first, dimension));
    };
  }
}
