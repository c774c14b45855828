- id: floor-squared-and-increments
  edit: {"Math.max(Math.sqrt(v), epsilon1)": "Math.sqrt(Math.max(v, epsilon1 * epsilon1))", "(1 - w) * rowSquares[i]": "rowSquares[i] - w * rowSquares[i]", "alpha * u[k] / excess": "u[k] * (rms(u) > limit ? alpha * limit / rms(u) : alpha)"}
- id: sums-and-the-mean-of-the-columns
  edit: {"g[k] * g[k] / columns": "g[k] * g[k]", "g[k] * g[k] / rows": "g[k] * g[k]", "Arrays.stream(rowSquares).sum() / rows": "Arrays.stream(columnSquares).sum() / g.length", "columnSquares[k % columns] / mean": "(columnSquares[k % columns] / g.length / mean)"}
