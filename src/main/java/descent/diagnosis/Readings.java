package descent.diagnosis;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * What an answer does on fixed inputs. A {@link Probe} takes these readings, and they are compared
 * with those of known mistakes. They decide no verdict.
 */
public final class Readings {
  private final Map<String, Reading> readings = new LinkedHashMap<>();

  public Readings number(String name, DoubleSupplier result) {
    return numbers(name, () -> new double[] {result.getAsDouble()});
  }

  public Readings numbers(String name, Supplier<double[]> results) {
    return take(name, results, 0, 0, false);
  }

  /** Takes each step's change in each of {@code width} parameters. */
  public Readings steps(String name, int width, Supplier<double[]> changes) {
    return take(name, changes, width, 0, false);
  }

  /** Takes counts, which stay the same however random code uses its generator. */
  public Readings counts(String name, Supplier<IntStream> counts) {
    return take(name, () -> counts.get().asDoubleStream().toArray(), 0, 0, true);
  }

  public Readings fact(String name, BooleanSupplier holds) {
    return counts(name, () -> IntStream.of(holds.getAsBoolean() ? 1 : 0));
  }

  public Readings frequencies(String name, double within, Supplier<double[]> measured) {
    return take(name, measured, 0, within, true);
  }

  private Readings take(
      String name, Supplier<double[]> code, int width, double within, boolean facts) {
    try {
      readings.put(name, new Reading(code.get().clone(), width, within, facts, ""));
    } catch (RuntimeException | AssertionError | StackOverflowError | LinkageError e) {
      // A method that is still a stub says nothing about those that are written.
      if (!(e instanceof UnsupportedOperationException
          && String.valueOf(e.getMessage()).startsWith("TODO"))) {
        readings.put(
            name, new Reading(new double[0], width, within, facts, e.getClass().getName()));
      }
    }
    return this;
  }

  Map<String, Reading> byName() {
    return readings;
  }
}
