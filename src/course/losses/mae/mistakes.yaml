- id: mse-rule
  lacks: true
  from: mse
  says: This is the rule of `mse`, which squares. This loss takes absolute values.
- id: sign-by-division
  edit: {"Math.signum(residual(theta, row, data.y()[i]))": "residual(theta, row, data.y()[i]) / Math.abs(residual(theta, row, data.y()[i]))"}
  says: A residual of exactly 0 makes your gradient NaN. r/|r| is the sign everywhere but there.
- id: zero-is-positive
  edit: {"Math.signum(residual(theta, row, data.y()[i]))": "(residual(theta, row, data.y()[i]) >= 0 ? 1.0 : -1)"}
  says: A residual of exactly 0 counts as positive for you. That is a valid subgradient, but this course takes sign(0) = 0.
- id: zero-is-negative
  edit: {"Math.signum(residual(theta, row, data.y()[i]))": "(residual(theta, row, data.y()[i]) > 0 ? 1.0 : -1)"}
  says: A residual of exactly 0 counts as negative for you. That is a valid subgradient, but this course takes sign(0) = 0.
- id: small-is-zero
  edit: {"Math.signum(residual(theta, row, data.y()[i]))": "residual(theta, row, data.y()[i]) / (Math.abs(residual(theta, row, data.y()[i])) + 1e-15)"}
  says: You treat a tiny residual as if it were zero. Its sign counts in full, however small it is.
- id: residual-for-sign
  edit: {"Math.signum": ""}
  says: Your gradient grows with the residual, like the MSE's. The slope of |r| is only the sign of r.
- id: two-kept
  edit: {"Math.signum": "2 * Math.signum"}
  says: Your gradient is twice too large. The MSE's 2 came from the square, and there is none here.
- id: not-absolute
  edit: {"Math.abs": ""}
  says: Your value is the mean residual, in which errors of opposite sign cancel. Each needs its absolute value.
- id: absolute-of-sum
  edit: {"Math.abs": "", "sum / data.rows()": "Math.abs(sum) / data.rows()"}
  says: You take the absolute value after adding, when errors of opposite sign have already cancelled.
- id: signs-kept
  lacks: true
  edit: {"Math.abs(": "(", "Math.signum(": "("}
  says: Neither your value nor your gradient treats a residual below 0 like one above it. That is what the MAE is for.
- shared: [first-feature-skipped, last-row-skipped, sum-for-mean, value-not-averaged,
    gradient-not-averaged, divided-by-columns, divided-by-n-minus-one, first-size-kept,
    residual-reversed, feature-forgotten, theta-for-feature, last-row-only, prediction-not-reset,
    gradient-array-reused]
