package descent.checks.support;

import static descent.checks.support.Expect.about;
import static org.assertj.core.api.Assertions.fail;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.stat.StatUtils;

/** Tests that a point costs least by trying others, so it need not know how to find that point. */
public final class Lowest {
  /** What the lessons allow in each entry. */
  public static final double SIX_DECIMALS = 1e-6;

  /** More than such an error can add to any of the checks' costs. */
  private static final double SLACK = 2e-4;

  private Lowest() {}

  /** Expects an array of this length, of ordinary numbers. */
  public static void expectPoint(Supplier<String> what, double[] yours, int length) {
    if (yours == null
        || yours.length != length
        || !Arrays.stream(yours).allMatch(Double::isFinite)) {
      fail(
          "%s\n  expected an array of %d finite numbers\n  yours    %s"
              .formatted(what.get(), length, Numbers.show(yours)));
    }
  }

  /** Expects no point on the way from yours to any of the others to cost less. */
  public static void expectLowest(
      Supplier<String> what,
      double[] yours,
      ToDoubleFunction<double[]> cost,
      List<double[]> others) {
    expectPoint(what, yours, others.get(0).length);
    double paid = cost.applyAsDouble(yours);
    for (double share : new double[] {1, 0.25, 0.05}) {
      for (double[] other : others) {
        double[] tried = new double[yours.length];
        Arrays.setAll(tried, j -> yours[j] + share * (other[j] - yours[j]));
        double less = cost.applyAsDouble(tried);
        if (!(paid <= less + SLACK)) {
          fail(
              what.get()
                  + about(
                          "\n  Yours is %s, which costs %s.\n  But %s costs only %s.",
                          yours, paid, tried, less)
                      .get());
        }
      }
    }
  }

  /** Returns the points that lie this far from a centre, along each axis and both ways. */
  public static List<double[]> around(double[] centre, double distance) {
    List<double[]> points = new ArrayList<>();
    for (int k = 0; k < 2 * centre.length; k++) {
      double[] point = centre.clone();
      point[k / 2] += k % 2 == 0 ? distance : -distance;
      points.add(point);
    }
    return points;
  }

  /** Expects chances, and that moving weight from one entry to another costs no less. */
  public static void expectLowestChances(
      Supplier<String> what, double[] yours, int length, ToDoubleFunction<double[]> cost) {
    expectPoint(what, yours, length);
    if (StatUtils.min(yours) < -SIX_DECIMALS
        || Math.abs(StatUtils.sum(yours) - 1) > length * SIX_DECIMALS) {
      fail(
          what.get()
              + about(
                      "\n  Yours is %s, whose sum is %s and whose least entry is %s.",
                      yours, StatUtils.sum(yours), StatUtils.min(yours))
                  .get());
    }
    List<double[]> moved = new ArrayList<>();
    for (int from = 0; from < length; from++) {
      for (int to = 0; to < length; to++) {
        double[] point = yours.clone();
        point[from] = 0;
        point[to] += yours[from];
        moved.add(point);
      }
    }
    expectLowest(what, yours, cost, moved);
  }
}
