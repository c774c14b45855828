package descent.diagnosis.departure;

import java.util.BitSet;

/** The ways that some runs went at each test in an answer's code. */
final class Branches {
  private static final int NONE = -1;

  /** Two bits for each test: that it jumped, and that it went on. */
  private final BitSet ways = new BitSet();

  /** A test has jumped unless it is seen to go on. */
  private int open = NONE;

  void ask(int test) {
    settled();
    open = test;
  }

  void goOn() {
    ways.set(2 * Math.max(0, open) + 1);
    open = NONE;
  }

  void add(Branches other) {
    ways.or(other.settled());
  }

  /** Says whether this went one way at a test where the others only ever went the other. */
  boolean partsFrom(Branches others) {
    return settled().stream().anyMatch(way -> !others.ways.get(way) && others.ways.get(way ^ 1));
  }

  private BitSet settled() {
    if (open != NONE) {
      ways.set(2 * open);
      open = NONE;
    }
    return ways;
  }
}
