- id: root-kept-by-hypot
  edit: {"sumOfSquares[j] += g[j] * g[j]": "sumOfSquares[j] = Math.hypot(sumOfSquares[j], g[j])", "Math.sqrt(sumOfSquares[j])": "sumOfSquares[j]"}
- shared: [backwards-with-debugging]
