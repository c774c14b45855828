# Right answers that an exercise may take with `shared`. docs/authoring.md explains the format.
- id: residuals-recomputed
  edit: {"double[] column = data.column(j);": "double[] column = data.column(j); r = residuals(theta, data);"}
- id: fused
  edit: {"r[i] += delta * column[i]": "r[i] = Math.fma(delta, column[i], r[i])"}
