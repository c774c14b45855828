- id: no-scaling
  edit: {"if (!pairs.isEmpty())": "if (false)"}
  says: You leave out γ. The direction still leads downhill, but its length is a poor guess.
- id: scaled-by-the-oldest
  edit: {"pairs.get(pairs.size() - 1)": "pairs.get(0)"}
  says: Your γ comes from the oldest pair. The newest knows the curvature here best.
- id: first-loop-forwards
  edit: {"int k = pairs.size() - 1; k >= 0; k--": "int k = 0; k < pairs.size(); k++"}
  says: Your first loop goes from the oldest pair to the newest. It should go backwards.
- id: second-loop-backwards
  edit: {"int k = 0; k < pairs.size(); k++": "int k = pairs.size() - 1; k >= 0; k--"}
  says: Your second loop goes from the newest pair to the oldest. It should undo the first, in the opposite order.
- id: every-pair-kept
  edit: {"if (dot(s, y) > 1e-20)": "if (true)"}
  says: You keep a pair that does not curve upwards. It can turn the direction uphill, or divide by 0.
- id: newest-dropped
  edit: {"pairs.remove(0)": "pairs.remove(memory)"}
  says: When the memory is full you drop the newest pair, so it never learns again.
- id: theta-not-copied
  edit: {"lastTheta = theta.clone()": "lastTheta = theta"}
  says: Your lastTheta is θ itself, so every s is 0 and no pair is ever kept.
- id: gradient-overwritten
  edit: {"double[] d = g.clone()": "double[] d = g"}
  says: Your direction works in the caller's g, which step has kept as lastGradient.
- id: memory-up-to-the-dimension
  edit: {"pairs.size() > memory": "pairs.size() > Math.min(memory, s.length)"}
  says: You keep no more pairs than there are parameters. Only memory limits them.
- id: bound-by-the-length
  edit: {"> 1e-20": "> 1e-20 * s.length"}
  says: Your bound on s·y grows with the number of parameters. It is 1e-20 for any pair.
- id: plain-descent
  lacks: true
  bodies: ["", "return g.clone();", "double[] g = objective.gradient(theta); for (int j = 0; j < g.length; j++) theta[j] -= learningRate * g[j];"]
  says: This is plain gradient descent. No remembered pair has a part in its direction.
