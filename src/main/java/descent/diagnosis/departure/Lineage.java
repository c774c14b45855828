package descent.diagnosis.departure;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Follows one run of a solution, and notes which of its operations went into each value. Adding 0
 * or multiplying by 1 makes no new value, and so counts for nothing. Code that {@link Operations}
 * has been over calls the static methods.
 */
public final class Lineage extends Witness {
  private static final int MOST_VALUES = 20_000;

  /** Quite another method can converge on the same value, so one vouches only for the last few. */
  private static final int DEPTH = 5;

  private static Lineage open = new Lineage();

  /**
   * For each depth, a bit for each operation that lies no further back. The key is a value's size
   * as a float, so that values which differ by rounding are one.
   */
  private final Map<Float, long[]> origins = new HashMap<>();

  private final Map<Integer, Span> spans = new LinkedHashMap<>();
  private long[] operands = new long[DEPTH];
  private double second;

  /** An operation's first and last new values, within the first call that gave it any. */
  private record Span(int call, double first, double last) {}

  private Lineage() {
    super(new double[0]);
  }

  static Lineage begin() {
    open = new Lineage();
    open.attend();
    return open;
  }

  public static double takes(double operand) {
    if (open.origins.size() < MOST_VALUES) {
      long[] origin =
          open.origins.computeIfAbsent((float) Math.abs(operand), given -> new long[DEPTH]);
      Arrays.setAll(open.operands, depth -> open.operands[depth] | origin[depth]);
    }
    return operand;
  }

  public static double takesFirst(double first, double second) {
    open.second = takes(second);
    return takes(first);
  }

  public static double takesSecond() {
    return open.second;
  }

  public static void gives(double result, int operation) {
    if (open.origins.size() < MOST_VALUES) {
      open.enter(Math.abs(result), operation);
    }
    open.operands = new long[DEPTH];
  }

  public static void gives(Object results, int operation) {
    for (double result : entriesOf(results)) {
      gives(result, operation);
    }
  }

  private void enter(double size, int operation) {
    long[] origin = new long[DEPTH];
    // A shift wraps round, so in a very long solution some operations share a bit.
    Arrays.setAll(origin, depth -> (depth == 0 ? 0 : operands[depth - 1]) | 1L << operation);
    if (origins.putIfAbsent((float) size, origin) == null && isAwkward(size)) {
      spans.merge(
          operation,
          new Span(calls(), size, size),
          (old, now) -> old.call == now.call ? new Span(old.call, old.first, size) : old);
    }
  }

  /** Other code may hold a round number by chance, and a tiny one may be only rounding. */
  private static boolean isAwkward(double size) {
    return size > 1e-5 && size < 1e12 && rounded(size, 3) != rounded(size, 9);
  }

  private static double rounded(double size, int digits) {
    return BigDecimal.valueOf(size).round(new MathContext(digits)).doubleValue();
  }

  /** Returns a value or two of each operation, with the operations that went into it. */
  Map<Double, Long> values() {
    Map<Double, Long> values = new LinkedHashMap<>();
    for (Span span : spans.values()) {
      List.of(span.first, span.last)
          .forEach(
              size -> values.put(rounded(size, 11), origins.get(size.floatValue())[DEPTH - 1]));
    }
    return values;
  }
}
