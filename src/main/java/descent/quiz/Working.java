package descent.quiz;

import descent.io.Columns;
import descent.rules.Digits;
import descent.rules.Rule;
import descent.rules.Run;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.apache.commons.math3.util.MathArrays;

/**
 * A rule's steps on one parameter, with the value of each of its lines.
 *
 * @param path θ at the start, and after each step
 * @param symbols the headings of {@code rows}, which has one for each step
 */
record Working(double[] path, List<String> symbols, List<double[]> rows) {
  /** The gradient in step t, counted from 0, at some θ. */
  interface Slope {
    double at(int t, double theta);
  }

  static Working of(Rule rule, SmallCase numbers, Slope slope) {
    List<String> symbols = rule.symbolsOfAStep();
    Run run = new Run(rule, 1, numbers.valuesFor(rule));
    double[] theta = {numbers.theta()};
    double[] path = new double[numbers.gradients().length + 1];
    path[0] = theta[0];
    List<double[]> rows = new ArrayList<>();
    for (int t = 0; t + 1 < path.length; t++) {
      int now = t;
      run.step(theta, at -> new double[] {slope.at(now, at[0])}, numbers.rate());
      path[t + 1] = theta[0];
      rows.add(symbols.stream().mapToDouble(symbol -> run.get(symbol, 0)).toArray());
    }
    return new Working(path, symbols, rows);
  }

  /**
   * Says whether the steps can be worked by hand: no number is huge, and no rounding turns them.
   */
  static boolean isSteady(Rule rule, SmallCase numbers, Slope slope) {
    Working exact = of(rule, numbers, slope);
    boolean modest =
        exact.rows.stream().flatMapToDouble(Arrays::stream).allMatch(x -> Math.abs(x) < 500);
    return modest
        && DoubleStream.of(1e-4, -1e-4)
            .mapToObj(nudge -> of(rule, numbers, (t, at) -> slope.at(t, at) + (t == 0 ? nudge : 0)))
            .allMatch(nudged -> nudged.distanceTo(exact) < Question.TOLERANCE / 5);
  }

  double last() {
    return path[path.length - 1];
  }

  double distanceTo(Working other) {
    return MathArrays.distanceInf(path, other.path);
  }

  String table() {
    Columns table = new Columns(0).add(Stream.concat(Stream.of("step"), symbols.stream()).toList());
    for (int t = 0; t < rows.size(); t++) {
      table.add(
          Stream.concat(
                  Stream.of("" + (t + 1)),
                  Arrays.stream(rows.get(t)).mapToObj(x -> Digits.of(x, 5)))
              .toList());
    }
    return Paragraph.fixed(table);
  }
}
