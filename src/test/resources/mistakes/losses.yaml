- id: residual-reversed
  in: [rss]
  edit: {"predict(theta, data.x()[i]) - data.y()[i]": "data.y()[i] - predict(theta, data.x()[i])"}
  says: Your residuals are the target minus the prediction. The RSS cannot tell, but this course takes them the other way round, and gradients will.
- id: residual-absolute
  in: [rss]
  edit: {"predict(theta, data.x()[i]) - data.y()[i]": "Math.abs(predict(theta, data.x()[i]) - data.y()[i])"}
  says: Your residuals have lost their signs. The sign says whether a prediction is too high or too low.
- id: target-forgotten
  in: [rss]
  edit: {" - data.y()[i]": ""}
  says: Your residuals are just the predictions. A residual compares the prediction with its target.
- id: last-term-only
  in: [rss]
  edit: {"prediction +=": "prediction ="}
  says: Your prediction is the last feature's term alone. Each term should be added to those before it.
- id: terms-added
  in: [rss]
  edit: {"row[j] * theta[j]": "row[j] + theta[j]"}
  says: You add each parameter to its feature. A parameter is a weight, so it multiplies.
- id: not-squared
  in: [rss]
  edit: {"residual * residual": "residual"}
  says: You add up the residuals as they are, so errors of opposite sign cancel. Each is squared first.
- id: sum-squared
  in: [rss]
  edit: {"residual * residual": "residual", "return sum;": "return sum * sum;"}
  says: You square the sum of the residuals. Each is squared first, and then they are added.
- id: mean-for-sum
  in: [rss]
  edit: {"return sum;": "return sum / data.rows();"}
  says: This is the mean squared error, which is the next exercise. The RSS is the plain sum.
- id: root-taken
  in: [rss]
  edit: {"return sum;": "return Math.sqrt(sum);"}
  says: You return the root of the RSS, which is the length of r. The RSS is the squared length.
- id: whole-numbers
  in: [rss]
  edit: {"double prediction = 0": "int prediction = 0"}
  says: Your prediction drops its fractions at every term. A running total declared as an int does that without a warning.
- id: first-feature-skipped
  in: [rss, mse, mae]
  edit: {"prediction = 0; for (int j = 0": "prediction = 0; for (int j = 1"}
  says: Your predictions leave out the first feature. Formulas count from 1, but arrays count from 0.
- id: last-row-skipped
  in: [rss, mse, mae]
  edit: {"i < data.rows()": "i < data.rows() - 1"}
  says: The last row never counts. Look at where your loop ends.
- id: targets-overwritten
  in: [rss]
  edit: {"new double[data.rows()]": "data.y()"}
  says: You write the residuals over the data's own targets. They need an array of their own.

- id: sum-for-mean
  in: [mse, mae]
  edit: {" / data.rows()": ""}
  says: You sum over the rows and never divide by their number, so your results grow with the batch.
- id: value-not-averaged
  in: [mse, mae]
  edit: {"sum / data.rows()": "sum"}
  says: Your value is the sum over the rows. It should be their mean.
- id: gradient-not-averaged
  in: [mse, mae]
  edit: {") / data.rows()": ")"}
  says: Your gradient is N times too large. The loss is a mean over the rows, so its gradient is one too.
- id: divided-by-columns
  in: [mse, mae]
  edit: {"/ data.rows()": "/ theta.length"}
  says: You divide by the number of parameters. N is the number of rows.
- id: divided-by-n-minus-one
  in: [mse, mae]
  edit: {"/ data.rows()": "/ (data.rows() - 1)"}
  says: You divide by N − 1, as for a sample's variance. A loss is a plain mean.
- id: first-size-kept
  in: [mse, mae]
  edit: {"implements Loss {": "implements Loss { int size; int n(Dataset d) { return size = size == 0 ? d.y().length : size; }", "/ data.rows()": "/ n(data)"}
  says: You divide by the size of the first batch that you saw, so a short last batch comes out too small. N is the rows of this call.
- id: residual-reversed
  in: [mse, mae]
  edit: {"prediction - target": "target - prediction"}
  says: Your gradient has the wrong sign, as it does when r is the target minus the prediction. It should point uphill.
- id: feature-forgotten
  in: [mse, mae]
  edit: {"weight * row[j]": "weight"}
  says: Every entry of your gradient is the same. By the chain rule, each parameter's share is weighted by its own feature.
- id: theta-for-feature
  in: [mse, mae]
  edit: {"weight * row[j]": "weight * theta[j]"}
  says: You weight the gradient by θⱼ. The prediction's slope in θⱼ is the feature xᵢⱼ.
- id: last-row-only
  in: [mse, mae]
  edit: {"gradient[j] +=": "gradient[j] ="}
  says: Your gradient is the last row's share alone. Each row should add to those before it.
- id: prediction-not-reset
  in: [mse, mae]
  edit: {"double prediction = 0;": "", "implements Loss {": "implements Loss { double prediction;", "private static double residual": "private double residual", "double sum = 0;": "double sum = prediction = 0;", "double[] gradient =": "prediction = 0; double[] gradient ="}
  says: Each row's prediction starts from the last row's. The running total has to go back to zero for every row.
- id: gradient-array-reused
  in: [mse, mae]
  edit: {"implements Loss {": "implements Loss { double[] kept;", "double[] gradient = new double[theta.length];": "if (kept == null || kept.length != theta.length) kept = new double[theta.length]; double[] gradient = kept; java.util.Arrays.fill(kept, 0);"}
  says: You return the same array every time, so a new gradient overwrites one that the caller still holds.
- id: integer-division
  in: [mse]
  edit: {"2 * residual(theta, row, data.y()[i]) / data.rows()": "2 / data.rows() * residual(theta, row, data.y()[i])"}
  says: Your gradient is right for one or two rows, and zero for more. Dividing one int by another throws the fraction away.
- id: two-lost
  in: [mse]
  edit: {"2 * residual": "residual"}
  says: Your gradient is half of what it should be. The slope of r² is 2r; texts without the 2 have a ½ in their loss.
- id: halved
  in: [mse]
  edit: {"2 * residual": "residual", "sum / data.rows()": "sum / 2 / data.rows()"}
  says: This is the halved loss that many textbooks use, to cancel the 2 in the gradient. The MSE here, like PyTorch's, has no ½.
- id: root-taken
  in: [mse]
  edit: {"sum / data.rows()": "Math.sqrt(sum / data.rows())"}
  says: Your value is the root of the MSE, known as the RMSE. This loss takes no root.
- id: not-squared
  in: [mse]
  edit: {"r * r": "r"}
  says: Your value is the mean residual, in which errors of opposite sign cancel. Each is squared first.
- id: mae-rule
  in: [mse]
  from: mae
  says: This is the rule of `mae`, which takes absolute values. This loss squares.
- id: mse-rule
  in: [mae]
  from: mse
  says: This is the rule of `mse`, which squares. This loss takes absolute values.
- id: sign-by-division
  in: [mae]
  edit: {"Math.signum(residual(theta, row, data.y()[i]))": "residual(theta, row, data.y()[i]) / Math.abs(residual(theta, row, data.y()[i]))"}
  says: A residual of exactly 0 makes your gradient NaN. r/|r| is the sign everywhere but there.
- id: zero-is-positive
  in: [mae]
  edit: {"Math.signum(residual(theta, row, data.y()[i]))": "(residual(theta, row, data.y()[i]) >= 0 ? 1.0 : -1)"}
  says: A residual of exactly 0 counts as positive for you. That is a valid subgradient, but this course takes sign(0) = 0.
- id: zero-is-negative
  in: [mae]
  edit: {"Math.signum(residual(theta, row, data.y()[i]))": "(residual(theta, row, data.y()[i]) > 0 ? 1.0 : -1)"}
  says: A residual of exactly 0 counts as negative for you. That is a valid subgradient, but this course takes sign(0) = 0.
- id: small-is-zero
  in: [mae]
  edit: {"Math.signum(residual(theta, row, data.y()[i]))": "residual(theta, row, data.y()[i]) / (Math.abs(residual(theta, row, data.y()[i])) + 1e-15)"}
  says: You treat a tiny residual as if it were zero. Its sign counts in full, however small it is.
- id: residual-for-sign
  in: [mae]
  edit: {"Math.signum": ""}
  says: Your gradient grows with the residual, like the MSE's. The slope of |r| is only the sign of r.
- id: two-kept
  in: [mae]
  edit: {"Math.signum": "2 * Math.signum"}
  says: Your gradient is twice too large. The MSE's 2 came from the square, and there is none here.
- id: not-absolute
  in: [mae]
  edit: {"Math.abs": ""}
  says: Your value is the mean residual, in which errors of opposite sign cancel. Each needs its absolute value.
- id: absolute-of-sum
  in: [mae]
  edit: {"Math.abs": "", "sum / data.rows()": "Math.abs(sum) / data.rows()"}
  says: You take the absolute value after adding, when errors of opposite sign have already cancelled.

- id: central-over-h
  in: [numerical-gradient]
  edit: {"(2 * h)": "h"}
  says: Your central differences are twice too large. The two points lie 2h apart.
- id: central-unbracketed
  in: [numerical-gradient]
  edit: {"(2 * h)": "2 * h"}
  says: Your central differences are halved and then multiplied by h. The divisor 2h needs its brackets.
- id: forward-over-2h
  in: [numerical-gradient]
  edit: {"here) / h": "here) / (2 * h)"}
  says: Your forward differences are half too small. The two points lie only h apart.
- id: backward
  in: [numerical-gradient]
  edit: {"(ahead - here) / h": "(here - loss.applyAsDouble(nudged(theta, j, -h))) / h"}
  says: Your forward method takes a backward difference. It is as accurate, but it nudges the other way.
- id: half-steps
  in: [numerical-gradient]
  edit: {"(ahead - behind) / (2 * h)": "(loss.applyAsDouble(nudged(theta, j, h / 2)) - loss.applyAsDouble(nudged(theta, j, -h / 2))) / h"}
  says: Your central differences go h/2 each way, as some texts do. Here they go a whole h each way.
- id: sign-reversed
  in: [numerical-gradient]
  edit: {"ahead - here": "here - ahead", "ahead - behind": "behind - ahead"}
  says: Your slopes have the wrong sign. The rise is the loss ahead less the loss behind.
- id: nudges-pile-up
  in: [numerical-gradient]
  edit: {"theta.clone()": "theta"}
  says: Your nudges stay in θ, so each measurement starts from where the last one left off.
- id: restored-by-subtraction
  in: [numerical-gradient]
  edit: {"gradient[j] = (ahead - here)": "theta[j] += h; theta[j] -= h; gradient[j] = (ahead - here)"}
  says: Your slopes are right, but θ comes back changed in its last digits. Adding h and taking it off again rounds twice.
- id: h-hard-coded
  in: [numerical-gradient]
  edit: {"double h) {": "double h) { h = 1e-5;"}
  says: You use h = 1e-5 whatever h is passed.

- id: dependent-unnoticed
  in: [normal-equation]
  edit: {"<= NEGLIGIBLE *": "< 0 *"}
  says: Dependent columns get an answer from you, made of rounding errors. What is left of such a column is tiny, but hardly ever exactly zero.
- id: exact-zero-test
  in: [normal-equation]
  edit: {"leftOver <= NEGLIGIBLE * x.getColumnVector(j).getNorm()": "leftOver == 0"}
  like: dependent-unnoticed
- id: absolute-threshold
  in: [normal-equation]
  edit: {" * x.getColumnVector(j).getNorm()": ""}
  says: You catch dependent columns of small numbers, but not of large ones. Rounding errors grow with the column, so the bound has to as well.
- id: sign-of-r
  in: [normal-equation]
  edit: {"Math.abs": ""}
  says: You refuse sound problems as dependent. R's diagonal can be negative, and only its size matters.
- id: wide-unexplained
  in: [normal-equation]
  edit: {"X has fewer rows than columns": "cannot solve"}
  says: You refuse too few rows, but your message does not name that cause.
- id: inverse-forgotten
  in: [normal-equation]
  edit: {"qr.getSolver().solve(MatrixUtils.createRealVector(data.y())).toArray()": "x.preMultiply(data.y())"}
  says: You return Xᵀy, which is only the right-hand side. The equation still has to be solved for θ.
- id: not-inverted
  in: [normal-equation]
  edit: {"qr.getSolver().solve(MatrixUtils.createRealVector(data.y())).toArray()": "x.transpose().multiply(x).operate(x.preMultiply(data.y()))"}
  says: You multiply by XᵀX, where the formula has its inverse.
- id: square-refused
  in: [normal-equation]
  edit: {"data.rows() < data.columns()": "data.rows() <= data.columns()"}
  says: You refuse a problem with as many rows as columns. That has exactly one answer.
