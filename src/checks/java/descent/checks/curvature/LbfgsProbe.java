package descent.checks.curvature;

import descent.checks.support.Expect;
import descent.checks.support.Golden;
import descent.checks.support.GoldenRun;
import descent.checks.support.Quadratic;
import descent.checks.support.Runs;
import descent.curvature.Lbfgs;
import descent.diagnosis.Examination;
import descent.diagnosis.Finding;
import descent.diagnosis.Probe;
import descent.diagnosis.Readings;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.MathArrays;

public final class LbfgsProbe implements Probe {
  @Override
  public Readings read(boolean fresh) {
    return new Readings()
        .numbers("one pair", () -> direction(1))
        .numbers("more pairs than the memory holds", () -> direction(fresh ? 4 : 3))
        .fact("a downward curve is skipped", LbfgsProbe::skips)
        .numbers(
            "three steps",
            () -> {
              Lbfgs lbfgs = new Lbfgs(2);
              return Runs.last(
                  Runs.walk(
                      new double[] {1, -2},
                      3,
                      theta -> lbfgs.step(theta, Quadratic.along(1, fresh ? 5 : 3), 0.3)));
            });
  }

  @Override
  public void examine(Examination exam) {
    List<String> slips =
        List.of(
            "With no pairs, your direction is not g.",
            "Your direction is wrong with a single pair. Look at the three formulas.",
            "Your direction is right with one pair, but not with two. Look at the order of the loops, and which pair gives γ.",
            "Your direction goes wrong once the memory is full. Look at which pair is dropped.");
    double[][] expected = Golden.of("lbfgs", "pairs").matrix("directions");
    Optional<String> slip =
        IntStream.range(0, slips.size())
            .filter(count -> !(MathArrays.distance(direction(count), expected[count]) < 1e-9))
            .mapToObj(slips::get)
            .findFirst();
    exam.judge(() -> slip.map(Finding::fact));
    exam.expect(() -> slip.isPresent() || skips(), "You keep a pair whose s·y is not above 1e-20.");
    exam.expect(
        () ->
            slip.isPresent()
                || Expect.holds(
                    () ->
                        new GoldenRun(Golden.of("lbfgs", "worked"))
                            .expectFollowedBy(new Lbfgs(2), "")),
        "Your direction is right, but your steps are not. Look at what step keeps, and when.");
  }

  private static double[] direction(int pairs) {
    Golden golden = Golden.of("lbfgs", "pairs");
    Lbfgs lbfgs = new Lbfgs(2);
    IntStream.range(0, pairs)
        .forEach(k -> lbfgs.remember(golden.matrix("s")[k], golden.matrix("y")[k]));
    return lbfgs.direction(golden.vector("gradient"));
  }

  private static boolean skips() {
    Lbfgs lbfgs = new Lbfgs(2);
    lbfgs.remember(new double[] {1}, new double[] {-4});
    return lbfgs.direction(new double[] {8})[0] == 8;
  }
}
