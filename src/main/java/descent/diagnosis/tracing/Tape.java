package descent.diagnosis.tracing;

import descent.rules.Operator;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The arithmetic that instrumented code does. On inputs that are all different and in no simple
 * ratio, each double is its own name, so a value is followed through arrays, helpers and streams by
 * its bits alone.
 */
public final class Tape {
  /** Far more than any answer needs on the small problems that are traced. */
  private static final int MOST_VALUES = 100_000;

  /** A place in the code that is met more often than this in one stretch is in a long loop. */
  private static final int MOST_VISITS = 200;

  /** A value that was put in a variable, a field or an array. */
  public record Store(Value value, int line, boolean local) {}

  /** What was computed and stored since the last {@link #cut}. */
  public record Stretch(List<Value> values, List<Store> stores) {}

  private final Map<Double, Value> byBits = new HashMap<>();
  private final Map<String, Integer> writes = new HashMap<>();
  private List<Value> values = new ArrayList<>();
  private List<Store> stores = new ArrayList<>();

  private final Map<Integer, Site> sites = new HashMap<>();
  private Site site = new Site();
  private int line;
  private int operations;

  /** What one place in the code has recorded in this stretch. */
  private static final class Site {
    final List<Object> recorded = new ArrayList<>();

    boolean isBusy() {
      return recorded.size() > MOST_VISITS;
    }
  }

  /** Starts a tape, to which all instrumented code writes from now on. */
  public static Tape start() {
    Tape tape = new Tape();
    Hooks.tape = tape;
    return tape;
  }

  /** Has instrumented code compute as it would have, and record nothing. */
  public static void stop() {
    Hooks.tape = null;
  }

  /**
   * Applies an operator, but gives a number where it would give NaN or infinity. Those all have the
   * same bits, so the lines after one could not be followed.
   */
  public static double total(Operator operator, double a, double b, double c) {
    boolean root = operator == Operator.SQRT || (operator == Operator.POWER && b != Math.rint(b));
    double result = root && a < 0 ? -operator.apply(-a, b, c) : operator.apply(a, b, c);
    return Double.isFinite(result)
        ? result
        : 7.919 + Math.abs(a % 97) / 1.31 + Math.abs(b % 89) / 1.73;
  }

  /** Leaves out what long loops did, which no rule has a line for, and would swamp the rest. */
  public synchronized Stretch cut() {
    Set<Object> noise = new HashSet<>();
    sites.values().stream().filter(Site::isBusy).forEach(busy -> noise.addAll(busy.recorded));
    values.removeAll(noise);
    stores.removeAll(noise);
    sites.clear();
    Stretch stretch = new Stretch(values, stores);
    values = new ArrayList<>();
    stores = new ArrayList<>();
    return stretch;
  }

  /** Names a number that the code is about to be given. */
  public synchronized void input(String name, double number) {
    if (number != 0) {
      Value.Origin origin = number == Math.rint(number) ? Value.Origin.COUNT : Value.Origin.INPUT;
      byBits.put(number, new Value(number, origin, name, null, List.of(), 0));
    }
  }

  public synchronized Value valueOf(double number) {
    Value known = byBits.get(number);
    Value.Origin origin = number == Math.rint(number) ? Value.Origin.LITERAL : Value.Origin.UNKNOWN;
    return known != null ? known : new Value(number, origin, "", null, List.of(), 0);
  }

  /** Returns the line of the student's file that is running. */
  public synchronized int line() {
    return line;
  }

  /** Returns the line that last wrote to a field, or 0. */
  public synchronized int lineThatWrote(String field) {
    return writes.getOrDefault(field, 0);
  }

  /** Counts every value so far, whether or not it was kept. */
  public synchronized int operations() {
    return operations;
  }

  synchronized void at(int number, int place) {
    site = sites.computeIfAbsent(place, any -> new Site());
    if (number != line) {
      // A zero that was computed is soon forgotten, as any new array is full of others.
      byBits.remove(0.0);
      byBits.remove(-0.0);
    }
    line = number;
  }

  synchronized void wrote(String field) {
    writes.put(field, line);
  }

  synchronized void store(double number, boolean local) {
    if (!site.isBusy()) {
      Store store = new Store(valueOf(number), line, local);
      stores.add(store);
      site.recorded.add(store);
    }
  }

  synchronized double record(
      double number, Value.Origin origin, String name, Operator operator, double... operands) {
    operations++;
    if (site.isBusy()) {
      return number;
    } else if (values.size() > MOST_VALUES) {
      throw new IllegalStateException("too much arithmetic to trace");
    }
    List<Value> from = new ArrayList<>(operands.length);
    for (double operand : operands) {
      from.add(valueOf(operand));
    }
    // A result that recurs, or that a max hands on, moves by an ulp or two to get bits of its own.
    boolean mustBeExact = number == Math.rint(number) && operator != Operator.SIGN;
    while (origin == Value.Origin.OPERATION
        && number != 0
        && !mustBeExact
        && (byBits.containsKey(number) || Math.abs(number) == 1)) {
      number += Math.copySign(Math.ulp(number), number);
    }
    Value value = new Value(number, origin, name, operator, from, line);
    values.add(value);
    site.recorded.add(value);
    byBits.put(number, value);
    return number;
  }
}
