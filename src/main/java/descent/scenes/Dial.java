package descent.scenes;

import descent.rules.Digits;
import descent.rules.Range;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * A number in a view that a student can set.
 *
 * @param name its key in the address
 * @param usual its value where the address gives none
 * @param stops the values that its slider offers. Any other in its range may be typed
 */
public record Dial(String name, String label, double value, double usual, double[] stops) {
  private static final double[] SHARES = {
    0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.75, 0.8, 0.85, 0.9, 0.95, 0.98, 0.99, 0.999, 0.9999, 1
  };

  static double[] evenly(double from, double to, int gaps) {
    return brief(IntStream.rangeClosed(0, gaps).mapToDouble(k -> from + k * (to - from) / gaps));
  }

  /** Returns round numbers from one power of ten up to another. */
  static double[] decades(int from, int to) {
    DoubleStream below =
        IntStream.range(from, to)
            .boxed()
            .flatMapToDouble(
                power ->
                    DoubleStream.of(1, 1.5, 2, 2.5, 3, 4, 5, 6, 7, 8, 9)
                        .map(digit -> digit * Math.pow(10, power)));
    return brief(DoubleStream.concat(below, DoubleStream.of(Math.pow(10, to))));
  }

  static double[] across(Range range) {
    double end =
        Double.isFinite(range.low())
            ? range.low()
            : Double.isFinite(range.high()) ? range.high() : 0;
    DoubleStream stops =
        range.isBounded()
            ? Arrays.stream(SHARES).map(share -> range.low() + share * (range.high() - range.low()))
            : IntStream.rangeClosed(-10, 2)
                .boxed()
                .flatMapToDouble(
                    power ->
                        DoubleStream.of(0, 1, -1, 3, -3)
                            .map(digit -> end + digit * Math.pow(10, power)));
    return Arrays.stream(brief(stops)).filter(range::contains).distinct().sorted().toArray();
  }

  private static double[] brief(DoubleStream values) {
    return values.map(value -> Digits.rounded(value, Digits.USUAL)).toArray();
  }
}
