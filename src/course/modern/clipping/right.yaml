- id: with-an-if
  edit: {"double factor = limit / Math.max(length, limit);": "if (length <= limit) { return g; } double factor = limit / length;"}
- id: new-array
  edit: {"for (int j = 0; j < g.length; j++) { g[j] *= factor; } return g;": "return java.util.Arrays.stream(g).map(x -> x * factor).toArray();"}
