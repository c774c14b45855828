package descent.network;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/*
 * Automatic differentiation
 *
 * Nobody derives a large model's gradient by hand. Instead, each operation
 * records its inputs, and its slope with respect to each. The chain rule then
 * runs backwards through that record, for about the cost of the value itself:
 *
 *     the output's total is 1, and every other node's starts at 0
 *     input's total += slope × node's total       for each input of each node
 *
 * A node's total is how fast the output changes with it. It must be complete
 * before it is passed on, so a node waits for all the nodes that use it.
 *
 * Take each node once: there may be 2⁶⁰ paths through 60 nodes. And a chain may
 * be 100,000 nodes long, which is too deep for recursion. The slope of tanh(a)
 * is 1 − tanh²(a).
 */
public final class Autodiff {
  private Autodiff() {}

  /** A number, and how it was made. Two nodes are equal only if they are the same node. */
  public static final class Node {
    public final double value;
    private final Node[] inputs;
    private final double[] slopes;

    /** Makes a variable or a constant. */
    public Node(double value) {
      this(value, new Node[0], new double[0]);
    }

    private Node(double value, Node[] inputs, double[] slopes) {
      this.value = value;
      this.inputs = inputs;
      this.slopes = slopes;
    }
  }

  public static Node plus(Node a, Node b) {
    throw new UnsupportedOperationException("TODO");
  }

  public static Node times(Node a, Node b) {
    throw new UnsupportedOperationException("TODO");
  }

  public static Node tanh(Node a) {
    throw new UnsupportedOperationException("TODO");
  }

  /** Returns each of these nodes' totals: 0 for one that the output does not depend on. */
  public static double[] gradient(Node output, Node... variables) {
    throw new UnsupportedOperationException("TODO");
  }
}
