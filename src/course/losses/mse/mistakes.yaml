- shared: [first-feature-skipped, last-row-skipped, sum-for-mean, value-not-averaged,
    gradient-not-averaged, divided-by-columns, divided-by-n-minus-one, first-size-kept,
    residual-reversed, feature-forgotten, theta-for-feature, last-row-only, prediction-not-reset,
    gradient-array-reused]
- id: integer-division
  edit: {"2 * residual(theta, row, data.y()[i]) / data.rows()": "2 / data.rows() * residual(theta, row, data.y()[i])"}
  says: Your gradient is right for one or two rows, and zero for more. Dividing one int by another throws the fraction away.
- id: two-lost
  edit: {"2 * residual": "residual"}
  says: Your gradient is half of what it should be. The slope of r² is 2r; texts without the 2 have a ½ in their loss.
- id: halved
  edit: {"2 * residual": "residual", "sum / data.rows()": "sum / 2 / data.rows()"}
  says: This is the halved loss that many textbooks use, to cancel the 2 in the gradient. The MSE here, like PyTorch's, has no ½.
- id: root-taken
  edit: {"sum / data.rows()": "Math.sqrt(sum / data.rows())"}
  says: Your value is the root of the MSE, known as the RMSE. This loss takes no root.
- id: not-squared
  edit: {"r * r": "r"}
  says: Your value is the mean residual, in which errors of opposite sign cancel. Each is squared first.
- id: mae-rule
  lacks: true
  from: mae
  says: This is the rule of `mae`, which takes absolute values. This loss squares.
