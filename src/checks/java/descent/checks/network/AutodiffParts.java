package descent.checks.network;

import descent.checks.support.Golden;
import descent.network.Autodiff;
import descent.network.Autodiff.Node;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Builds graphs with the student's operations. */
final class AutodiffParts {
  private AutodiffParts() {}

  static Node[] variables(double[] values) {
    return Arrays.stream(values).mapToObj(Node::new).toArray(Node[]::new);
  }

  /** Each line is an operation and the places of its inputs. Its result takes the next place. */
  static Node run(int[][] program, Node[] variables) {
    List<Node> nodes = new ArrayList<>(List.of(variables));
    for (int[] line : program) {
      Node a = nodes.get(line[1]);
      Node b = nodes.get(line[2]);
      nodes.add(
          switch (line[0]) {
            case 0 -> Autodiff.plus(a, b);
            case 1 -> Autodiff.times(a, b);
            default -> Autodiff.tanh(b);
          });
    }
    return nodes.get(nodes.size() - 1);
  }

  static double[] gradient(Golden golden) {
    Node[] variables = variables(golden.vector("at"));
    return Autodiff.gradient(
        run(golden.batches("program").toArray(int[][]::new), variables), variables);
  }
}
