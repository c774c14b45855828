package descent.checks.curvature;

import descent.checks.support.Rosenbrock;
import descent.checks.support.Runs;
import descent.checks.support.Sketch;
import descent.core.Objective;
import descent.core.Optimizer;
import descent.curvature.ConjugateGradient;
import descent.curvature.Lbfgs;
import descent.curvature.LineSearch;
import descent.curvature.Newton;
import descent.scenes.Landscape;
import descent.scenes.Picture;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.MathArrays;

/** The pictures for a pass. Each runs only the exercise whose descriptor names it. */
public final class Scenes {
  private static final Landscape VALLEY = Landscape.valley(25, 20);

  private Scenes() {}

  public static Picture untuned() {
    Objective loss = VALLEY.objective();
    List<double[]> yours =
        Runs.walk(
            VALLEY.start().clone(),
            40,
            theta -> {
              double[] downhill = MathArrays.scale(-1, loss.gradient(theta));
              double rate = LineSearch.backtrack(theta, loss, downhill, 1, 0.3);
              Arrays.setAll(theta, j -> theta[j] + rate * downhill[j]);
            });
    return Sketch.beside(
        VALLEY, "your search", yours, "η = 1", Runs.descend(loss, VALLEY.start(), 2, 1));
  }

  public static Picture roundTheBend() {
    Landscape land = Landscape.rosenbrock();
    List<double[]> yours =
        Runs.walk(
            land.start().clone(),
            30,
            theta -> Newton.minimize(theta, land.objective(), Rosenbrock::hessian, 1, 1));
    return Sketch.beside(
        land,
        "your Newton, λ = 1",
        yours,
        "descent, η = 0.001",
        Runs.descend(land.objective(), land.start(), 1000, 0.001));
  }

  /** The valley's minimum is 0, so its gradient at d is Ad, and θ is the way from the start. */
  public static Picture twoSteps() {
    UnaryOperator<double[]> timesA = VALLEY.objective()::gradient;
    double[] b = MathArrays.scale(-1, timesA.apply(VALLEY.start()));
    List<double[]> yours =
        IntStream.rangeClosed(0, 2)
            .mapToObj(
                steps ->
                    MathArrays.ebeAdd(VALLEY.start(), ConjugateGradient.solve(timesA, b, steps)))
            .toList();
    return Sketch.beside(VALLEY, "your two steps", yours, "descent", atItsBest(20));
  }

  public static Picture learnedCurvature() {
    Optimizer lbfgs = new Lbfgs(5);
    double[] theta = VALLEY.start().clone();
    // The first step knows no curvature yet, and needs a rate that is safe.
    lbfgs.step(theta, VALLEY.objective(), 0.02);
    List<double[]> yours = new ArrayList<>(List.of(VALLEY.start()));
    yours.addAll(Runs.walk(theta, 11, at -> lbfgs.step(at, VALLEY.objective(), 1)));
    return Sketch.beside(VALLEY, "your L-BFGS", yours, "descent", atItsBest(12));
  }

  private static List<double[]> atItsBest(int steps) {
    return Runs.descend(VALLEY.objective(), VALLEY.start(), steps, 2.0 / 26);
  }
}
