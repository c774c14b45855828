- id: dependent-unnoticed
  edit: {"<= NEGLIGIBLE *": "< 0 *"}
  says: Dependent columns get an answer from you, made of rounding errors. What is left of such a column is tiny, but hardly ever exactly zero.
- id: exact-zero-test
  edit: {"leftOver <= NEGLIGIBLE * x.getColumnVector(j).getNorm()": "leftOver == 0"}
  like: dependent-unnoticed
- id: absolute-threshold
  edit: {" * x.getColumnVector(j).getNorm()": ""}
  says: You catch dependent columns of small numbers, but not of large ones. Rounding errors grow with the column, so the bound has to as well.
- id: sign-of-r
  edit: {"Math.abs": ""}
  says: You refuse sound problems as dependent. R's diagonal can be negative, and only its size matters.
- id: wide-unexplained
  edit: {"X has fewer rows than columns": "cannot solve"}
  says: You refuse too few rows, but your message does not name that cause.
- id: inverse-forgotten
  edit: {"qr.getSolver().solve(MatrixUtils.createRealVector(data.y())).toArray()": "x.preMultiply(data.y())"}
  says: You return Xᵀy, which is only the right-hand side. The equation still has to be solved for θ.
- id: not-inverted
  edit: {"qr.getSolver().solve(MatrixUtils.createRealVector(data.y())).toArray()": "x.transpose().multiply(x).operate(x.preMultiply(data.y()))"}
  says: You multiply by XᵀX, where the formula has its inverse.
- id: square-refused
  edit: {"data.rows() < data.columns()": "data.rows() <= data.columns()"}
  says: You refuse a problem with as many rows as columns. That has exactly one answer.
- id: bound-with-a-floor
  edit: {"x.getColumnVector(j).getNorm()": "Math.max(1, x.getColumnVector(j).getNorm())"}
  says: You refuse independent columns when their numbers are tiny. The bound is a share of the column's length, however short that is.
- id: second-tiny-bound
  edit: {"if (leftOver <=": "if (leftOver < 1e-60 || leftOver <="}
  like: bound-with-a-floor
- id: bound-given-to-the-solver
  edit: {"new QRDecomposition(x)": "new QRDecomposition(x, NEGLIGIBLE)"}
  like: bound-with-a-floor
- id: bound-by-the-squared-norm
  edit: {"x.getColumnVector(j).getNorm()": "Math.pow(x.getColumnVector(j).getNorm(), 2)"}
  says: You refuse independent columns of large numbers. The bound grows with the column's norm, and not with its square.
- id: bound-by-the-row
  edit: {"x.getColumnVector(j)": "x.getRowVector(j)"}
  says: You miss a dependent column when the row with its number is short. The bound is a share of the length of column j, and not of row j.
- id: bound-by-the-first-column
  edit: {"x.getColumnVector(j)": "x.getColumnVector(0)"}
  says: You miss a dependent column when the first column is much shorter. Each column's bound is a share of its own length.
- id: only-refuses
  lacks: true
  edit: {"qr.getSolver().solve(MatrixUtils.createRealVector(data.y())).toArray()": "new double[data.columns()]"}
  says: You refuse the data that you should, but you solve nothing. Your θ is all zeros.
