# Right answers that several exercises share. docs/checks.md explains the format.
- id: residuals-recomputed
  in: [coordinate-descent, lasso, elastic-net]
  edit: {"double[] column = data.column(j);": "double[] column = data.column(j); r = residuals(theta, data);"}
- id: fused
  in: [coordinate-descent, coordinate-mae]
  edit: {"r[i] += delta * column[i]": "r[i] = Math.fma(delta, column[i], r[i])"}
