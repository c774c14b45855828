- id: by-recursion
  edit: {"double[] d = g.clone();": "if (g.length > 0) { return inverse(g, pairs.size() - 1); } double[] d = g.clone();", "private static void add": "private double[] inverse(double[] q, int k) { if (pairs.isEmpty()) { return q.clone(); } Pair p = pairs.get(k < 0 ? pairs.size() - 1 : k); double sy = dot(p.s(), p.y()); if (k < 0) { return MathArrays.scale(sy / dot(p.y(), p.y()), q); } double a = dot(p.s(), q) / sy; double[] r = inverse(MathArrays.ebeSubtract(q, MathArrays.scale(a, p.y())), k - 1); add(r, a - dot(p.y(), r) / sy, p.s()); return r; } private static void add"}
- id: copies-and-reciprocals
  edit: {"new Pair(s, y)": "new Pair(s.clone(), y.clone())", "dot(pair.s(), d) / dot(pair.s(), pair.y())": "1 / dot(pair.y(), pair.s()) * dot(d, pair.s())"}
