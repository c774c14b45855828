package descent.diagnosis.departure;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;

/**
 * Watches one run of an answer: the numbers that it holds, the calls that the check makes of it,
 * and the lines that run. Code that {@link Wiring} has been over calls the static methods.
 */
public class Witness {
  /** Within this share, two numbers are the same but for their last digits. */
  private static final double NEARLY = 1e-4;

  private static final double SAME = 2e-9;

  private static final int MOST_ARRAYS = 2000;

  /** The values that are sought come early, and looking at every later one would take seconds. */
  private static final int MOST_LOOKS = 1_000_000;

  private static Witness present = new Witness(new double[0]);

  /** Sorted, and without their signs: a residual is as often y − ŷ as ŷ − y. */
  private final double[] sought;

  private final double[] leastError;
  private final BitSet kept = new BitSet();
  private final Set<String> methods = new HashSet<>();
  private final BitSet linesOfLastCall = new BitSet();

  private final Branches branches = new Branches();
  private int calls;
  private int depth;
  private int arrays;
  private int looks;
  private String lastCalled = "";

  Witness(double[] sought) {
    this.sought = sought;
    leastError = new double[sought.length];
    Arrays.fill(leastError, 1);
  }

  /** Has this witness see whatever runs from now on. */
  Witness attend() {
    present = this;
    return this;
  }

  public static void holds(double number) {
    if (present.looks < MOST_LOOKS) {
      present.looks++;
      present.look(Math.abs(number));
    }
  }

  public static void holds(Object numbers) {
    // Taking a large array apart at every fetch would cost more than the code itself.
    if (present.sought.length > 0 && present.arrays++ < MOST_ARRAYS) {
      Arrays.stream(entriesOf(numbers)).forEach(Witness::holds);
    }
  }

  public static void keeps(double number, int line) {
    if (present.looks < MOST_LOOKS) {
      present.keep(number, line);
    }
  }

  public static void keeps(Object numbers, int line) {
    if (present.looks < MOST_LOOKS && numbers instanceof double[] vector) {
      present.keep(vector, line);
    }
  }

  public static void reaches(int line) {

    present.linesOfLastCall.set(line);
  }

  public static void asks(int test) {
    present.branches.ask(test);
  }

  public static void goesOn() {
    present.branches.goOn();
  }

  /** A constructor has no name here, as answers differ in what they construct. */
  public static void enters(String method) {
    present.methods.add(method);
    if (present.depth++ == 0 && !method.isEmpty()) {
      present.calls++;
      present.lastCalled = method;

      present.linesOfLastCall.clear();
    }
  }

  public static void leaves() {
    present.depth--;
  }

  static double[] entriesOf(Object numbers) {
    if (numbers instanceof RealMatrix matrix) {
      return entriesOf(matrix.getData());
    } else if (numbers instanceof double[][] rows) {
      return Arrays.stream(rows).flatMapToDouble(row -> Arrays.stream(entriesOf(row))).toArray();
    } else if (numbers instanceof RealVector vector) {
      return vector.toArray();
    }
    return numbers instanceof double[] vector ? vector : new double[0];
  }

  void keep(double number, int line) {
    kept.set(1 + look(Math.abs(number)));
  }

  void keep(double[] vector, int line) {
    for (double entry : vector) {
      keep(entry, line);
    }
  }

  /** Returns which of the sought values this is, or -1. */
  int look(double size) {
    int same = -1;
    int at = Arrays.binarySearch(sought, size * (1 - NEARLY));
    for (at = at < 0 ? -at - 1 : at; at < sought.length && sought[at] < size * (1 + NEARLY); at++) {
      double error = Math.abs(size / sought[at] - 1);
      leastError[at] = Math.min(leastError[at], error);
      same = error < SAME ? at : same;
    }
    return same;
  }

  boolean held(double number) {
    return leastError[Arrays.binarySearch(sought, Math.abs(number))] < SAME;
  }

  boolean nearlyHeld(double number) {
    return leastError[Arrays.binarySearch(sought, Math.abs(number))] < 1;
  }

  /**
   * Counts the solution's values that the code put in a variable, and did not only pass through.
   */
  public int kept() {
    return kept.get(1, sought.length + 1).cardinality();
  }

  public int countSought() {
    return sought.length;
  }

  /** Says whether most of the solution's values have more than three decimals. */
  public boolean seeksAwkwardNumbers() {
    return 2 * Arrays.stream(sought).filter(x -> x != Math.rint(x * 1000) / 1000).count()
        > sought.length;
  }

  /** Weighs the values that only this run held against the other's. A round one may be chance. */
  public int gainOn(Witness other) {
    int gain = 0;
    for (int k = 0; k < sought.length; k++) {
      boolean round = sought[k] % 0.25 == 0;
      int change = Boolean.compare(leastError[k] < SAME, other.leastError[k] < SAME);
      gain += round ? Math.max(0, change) : 3 * change;
    }
    return gain;
  }

  /** Counts the calls that the check made of the code. */
  public int calls() {
    return calls;
  }

  /** Returns the method that the check called last, or nothing at all. */
  public String lastCalled() {
    return lastCalled;
  }

  Branches branches() {
    return branches;
  }

  public BitSet linesOfLastCall() {
    return linesOfLastCall;
  }

  /** Returns the names of those that have run. */
  public Set<String> methods() {
    return methods;
  }
}
