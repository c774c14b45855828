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
    return new Node(a.value + b.value, new Node[] {a, b}, new double[] {1, 1});
  }

  public static Node times(Node a, Node b) {
    return new Node(a.value * b.value, new Node[] {a, b}, new double[] {b.value, a.value});
  }

  public static Node tanh(Node a) {
    double value = Math.tanh(a.value);
    return new Node(value, new Node[] {a}, new double[] {1 - value * value});
  }

  /** Returns each of these nodes' totals: 0 for one that the output does not depend on. */
  public static double[] gradient(Node output, Node... variables) {
    Map<Node, Integer> waiting = countUses(output);
    Map<Node, Double> totals = new HashMap<>(Map.of(output, 1.0));
    Deque<Node> complete = new ArrayDeque<>(List.of(output));
    while (!complete.isEmpty()) {
      Node node = complete.pop();
      for (int k = 0; k < node.inputs.length; k++) {
        Node input = node.inputs[k];
        totals.merge(input, node.slopes[k] * totals.get(node), Double::sum); // the chain rule
        if (waiting.merge(input, -1, Integer::sum) == 0) {
          complete.push(input);
        }
      }
    }
    return Arrays.stream(variables).mapToDouble(node -> totals.getOrDefault(node, 0.0)).toArray();
  }

  private static Map<Node, Integer> countUses(Node output) {
    Map<Node, Integer> uses = new HashMap<>();
    Deque<Node> unseen = new ArrayDeque<>(List.of(output));
    while (!unseen.isEmpty()) {
      for (Node input : unseen.pop().inputs) {
        if (uses.merge(input, 1, Integer::sum) == 1) {
          unseen.push(input);
        }
      }
    }
    return uses;
  }
}
