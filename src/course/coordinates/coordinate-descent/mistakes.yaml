- id: ascent
  edit: {"-learningRate": "learningRate", "-dot(column, r)": "dot(column, r)"}
  says: Your moves go uphill. xⱼ·r is the slope, so δ has the opposite sign.
- id: divided-by-rows
  edit: {"-dot(column, r) / size": "-dot(column, r) / data.rows()"}
  says: Your exact move divides by N, which is right only for standardised columns. In general it divides by xⱼ·xⱼ.
- id: divided-by-length
  edit: {"/ size": "/ Math.sqrt(size)"}
  says: Your exact move divides by the column's length. It needs the squared length.
- id: empty-column
  edit: {"size == 0 ? 0 : ": ""}
  says: A column of zeros gives you 0/0, and the NaN spreads to every residual. Such a parameter should stay where it is.
- id: two-lost
  edit: {"learningRate * 2": "learningRate"}
  says: Your gradient steps are half as long as they should be. The MSE's slope has a factor 2.
- id: not-averaged
  edit: {"dot(column, r) / data.rows()": "dot(column, r)"}
  says: Your gradient steps are N times too long. They follow the slope of the RSS, where this is the MSE.
- id: mean-over-the-longer-side
  edit: {"/ data.rows()": "/ Math.max(data.rows(), data.columns())"}
  says: Your step is too short when there are more columns than rows. N is always the number of rows.
- id: all-at-once
  lacks: true
  bodies:
    - "double[] r = residuals(theta, data); for (int j = 0; j < theta.length; j++) theta[j] -= learningRate * 2 * dot(data.column(j), r) / data.rows();"
    - "gradientSweep(theta, data, 0.5);"
  says: Both of your sweeps are one step of plain gradient descent, in which no coordinate sees the others move.
- shared: [stale-residuals, residuals-moved-backwards, move-replaces-theta, swept-backwards,
    last-coordinate-left-out]
