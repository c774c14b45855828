package descent.checks.curvature;

import descent.checks.support.Golden;
import descent.checks.support.Quadratic;
import descent.checks.support.Rosenbrock;
import descent.curvature.LineSearch;
import descent.diagnosis.Examination;
import descent.diagnosis.Probe;
import descent.diagnosis.Readings;
import java.util.stream.DoubleStream;

public final class LineSearchProbe implements Probe {
  @Override
  public Readings read(boolean fresh) {
    return new Readings()
        .counts(
            "the halvings",
            () ->
                Golden.all("line-search").stream()
                    .mapToInt(golden -> Math.getExponent(rate(golden))))
        .fact("a bound that is just met", LineSearchProbe::takesATie)
        .counts(
            "losses of NaN",
            () ->
                DoubleStream.of(8, 0x1p60)
                    .mapToInt(first -> Math.getExponent(LineSearchTest.behindAFence(3, first))));
  }

  @Override
  public void examine(Examination exam) {
    boolean ordinary =
        Golden.all("line-search").stream()
            .allMatch(golden -> Math.abs(rate(golden) / golden.number("rate") - 1) < 1e-9);
    exam.expect(
        () -> ordinary,
        "On an ordinary loss, your rate is not the first of η, η/2, η/4, … that meets the condition.");
    exam.expect(() -> !ordinary || takesATie(), "You refuse a rate that meets the bound exactly.");
    exam.expect(
        () -> !ordinary || LineSearchTest.behindAFence(3, 8) == 2,
        "You do not back away from a loss of NaN.");
    exam.expect(
        () ->
            !ordinary
                || LineSearchTest.behindAFence(3, 8) != 2
                || (LineSearchTest.behindAFence(1, 0x1p49) == 1
                    && LineSearchTest.behindAFence(1, 0x1p50) == 0),
        "You do not make exactly 50 tries, and then return 0.");
  }

  private static boolean takesATie() {
    return LineSearch.backtrack(new double[] {1}, Quadratic.along(1), new double[] {-1}, 8, 0.5)
        == 1;
  }

  private static double rate(Golden golden) {
    return LineSearch.backtrack(
        golden.vector("theta"),
        new Rosenbrock(),
        golden.vector("direction"),
        golden.number("first"),
        golden.number("c"));
  }
}
