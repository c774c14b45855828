- id: share-by-the-slope
  edit: {"double share = 2.0 / (k + 2);": "double falling = gap(theta, g, radius); double[] far = objective.gradient(s); double share = Math.min(1, falling / Math.max(1e-300, falling + dot(far, s) - dot(far, theta)));"}
- id: averaging-the-corners
  edit: {"2.0 / (k + 2)": "1.0 / (k + 1)", "dot(g, theta) - dot(g, corner(g, radius))": "dot(theta, g) + radius * java.util.Arrays.stream(g).map(Math::abs).max().getAsDouble()"}
