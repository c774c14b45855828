package descent.checks.support;

import static descent.checks.support.Expect.about;
import static descent.checks.support.Expect.expectClose;

import descent.core.Dataset;
import descent.core.Loss;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.analysis.differentiation.DerivativeStructure;

/**
 * Holds a loss to its lesson's formula on one row of one column, as a weight runs from −40 to 40.
 * Random rows would meet a cut-off or a clamp only by luck. Commons Math differentiates the
 * formula, so the gradient is still the student's to derive.
 *
 * @param with the loss's settings, in words to follow the row
 * @param thetaAt gives all of θ for that weight
 */
public record OneRow(Loss loss, String with, DoubleFunction<double[]> thetaAt, Formula formula) {
  /** The loss of the row x, with the target y. */
  public interface Formula {
    DerivativeStructure of(DerivativeStructure[] theta, double x, int y);
  }

  public void expectValues() {
    for (Fit fit : fits()) {
      double yours = loss.value(fit.theta(), fit.data());
      double expected = exactly(fit).getValue();
      expectClose(about("The loss for %s%s", fit, with), yours, expected, Expect.TOLERANCE);
    }
  }

  public void expectGradients() {
    for (Fit fit : fits()) {
      double[] yours = loss.gradient(fit.theta(), fit.data());
      double[] valueAndSlopes = exactly(fit).getAllDerivatives();
      double[] expected = Arrays.copyOfRange(valueAndSlopes, 1, valueAndSlopes.length);
      double within = Expect.TOLERANCE * fit.data().x()[0][0];
      expectClose(about("The gradient for %s%s", fit, with), yours, expected, within);
    }
  }

  private DerivativeStructure exactly(Fit fit) {
    double[] at = fit.theta();
    DerivativeStructure[] theta = new DerivativeStructure[at.length];
    Arrays.setAll(theta, j -> new DerivativeStructure(at.length, 1, j, at[j]));
    Dataset row = fit.data();
    return formula.of(theta, row.x()[0][0], (int) row.y()[0]);
  }

  /** Returns weights in steps of a half, then ever nearer 0, and last a row with a steep slope. */
  private List<Fit> fits() {
    List<Fit> fits = new ArrayList<>();
    DoubleStream.concat(
            IntStream.rangeClosed(0, 80).mapToDouble(k -> k / 2.0),
            IntStream.rangeClosed(1, 10).mapToDouble(k -> Math.pow(8, -k)))
        .forEach(weight -> add(fits, weight, 1));
    add(fits, 0x1p-10, 0x1p10);
    return fits;
  }

  private void add(List<Fit> fits, double weight, double x) {
    for (int y = 0; y <= 1; y++) {
      Dataset row = Dataset.of(new double[][] {{x}}, new double[] {y});
      fits.add(new Fit(thetaAt.apply(weight), row));
      fits.add(new Fit(thetaAt.apply(0 - weight), row));
    }
  }
}
