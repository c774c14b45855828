- id: first-in-first-out
  edit: {"complete.push(input)": "complete.addLast(input)", "new HashMap<>(Map.of": "new java.util.IdentityHashMap<>(Map.of"}
- id: numbered-nodes
  edit: {"public final double value;": "public final double value; private static long made; private final long number = made++;", "Map<Node, Integer> waiting = countUses(output);": "", "Deque<Node> complete = new ArrayDeque<>(List.of(output));": "var complete = new java.util.TreeSet<Node>(java.util.Comparator.comparingLong(n -> n.number)); complete.add(output);", "complete.pop()": "complete.pollLast()", "if (waiting.merge(input, -1, Integer::sum) == 0) { complete.push(input); }": "complete.add(input);"}
