- id: overwritten
  edit: {"totals.merge(input, node.slopes[k] * totals.get(node), Double::sum)": "totals.put(input, node.slopes[k] * totals.get(node))"}
  says: A node that is used twice keeps only its last share. The shares add up.
- id: passed-on-too-soon
  edit: {"waiting.merge(input, -1, Integer::sum) == 0": "waiting.remove(input) != null"}
  says: You pass a node on when you first reach it, before all its users have added their shares.
- id: chain-rule-missing
  edit: {" * totals.get(node)": ""}
  says: You pass on each slope alone. The chain rule multiplies it by the node's own total.
- id: own-value-for-slope
  edit: {"{b.value, a.value}": "{a.value, b.value}"}
  says: Your times gives each input its own value as its slope. It should be the other's.
- id: tanh-of-the-input
  edit: {"1 - value * value": "1 - a.value * a.value"}
  says: The slope of your tanh is 1 − a². It is the result that is squared.
- id: recursive
  edit: {"Deque<Node> unseen = new ArrayDeque<>(List.of(output));": "Deque<Node> unseen = new ArrayDeque<>(); visit(output, uses);", "private static Map<Node, Integer> countUses": "private static void visit(Node node, Map<Node, Integer> uses) { for (Node input : node.inputs) { if (uses.merge(input, 1, Integer::sum) == 1) { visit(input, uses); } } } private static Map<Node, Integer> countUses"}
  says: Your gradients are right, but a long chain overflows the stack. Use a loop, with a stack of your own.
- id: unused-is-null
  edit: {"totals.getOrDefault(node, 0.0)": "totals.get(node)"}
  says: A variable that the output does not use has no total in your map. Its gradient is 0.
- id: values-only
  lacks: true
  bodies:
    - "return new Node(a.value + b.value);"
    - "return new Node(a.value * b.value);"
    - "return new Node(Math.tanh(a.value));"
    - "return java.util.Arrays.stream(variables).mapToDouble(node -> output.value / node.value).toArray();"
  says: Your gradient is the output over each variable, which is right for a plain product alone. No slope is passed back.
