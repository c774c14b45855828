- id: not-orthogonalized
  edit: {"= orthogonalize(blend)": "= blend"}
  says: Your step never orthogonalizes, so it is momentum with a look-ahead.
- id: not-normalised
  edit: {"1 / Math.max(x.getFrobeniusNorm(), 1e-7)": "1"}
  says: You leave out the division by the norm. The rounds work only on singular values of at most 1.
- id: zero-matrix
  edit: {"Math.max(x.getFrobeniusNorm(), 1e-7)": "x.getFrobeniusNorm()"}
  says: A matrix of zeros gives NaN. The norm has a lower limit for that.
- id: column-sum-norm
  edit: {"getFrobeniusNorm": "getNorm"}
  says: You divide by the largest sum of a column, which is Commons Math's getNorm. The lesson's norm is getFrobeniusNorm.
- id: four-rounds
  edit: {"int round = 0": "int round = 1"}
  says: You make four rounds, and not five.
- id: no-look-ahead
  edit: {"[k % columns] = mu * buffer[k] + (1 - mu) * g[k]": "[k % columns] = buffer[k]"}
  says: You orthogonalize B itself. U blends the gradient in once more.
- id: whole-ratio
  edit: {"(double) rows / columns": "rows / columns"}
  says: Your rate is too low for a tall matrix, because dividing one int by another rounds down.
- id: column-after-column
  edit: {"[k / columns][k % columns]": "[k % rows][k / rows]"}
  says: You read θ column after column. It holds the matrix row after row.
- id: gradient-at-the-buffer
  edit: {"objective.gradient(theta)": "objective.gradient(buffer)"}
  says: You ask for the gradient at B. G is the gradient at θ.
- id: bound-by-the-rows
  edit: {"1e-7": "1e-7 * matrix.length"}
  says: Your least divisor grows with the matrix. It is 1e-7 for any shape.
