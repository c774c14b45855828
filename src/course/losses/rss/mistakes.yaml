- shared: [first-feature-skipped, last-row-skipped]
- id: residual-reversed
  edit: {"predict(theta, data.x()[i]) - data.y()[i]": "data.y()[i] - predict(theta, data.x()[i])"}
  says: Your residuals are the target minus the prediction. The RSS cannot tell, but this course takes them the other way round, and gradients will.
- id: residual-absolute
  edit: {"predict(theta, data.x()[i]) - data.y()[i]": "Math.abs(predict(theta, data.x()[i]) - data.y()[i])"}
  says: Your residuals have lost their signs. The sign says whether a prediction is too high or too low.
- id: target-forgotten
  edit: {" - data.y()[i]": ""}
  says: Your residuals are just the predictions. A residual compares the prediction with its target.
- id: last-term-only
  edit: {"prediction +=": "prediction ="}
  says: Your prediction is the last feature's term alone. Each term should be added to those before it.
- id: terms-added
  edit: {"row[j] * theta[j]": "row[j] + theta[j]"}
  says: You add each parameter to its feature. A parameter is a weight, so it multiplies.
- id: not-squared
  edit: {"residual * residual": "residual"}
  says: You add up the residuals as they are, so errors of opposite sign cancel. Each is squared first.
- id: sum-squared
  edit: {"residual * residual": "residual", "return sum;": "return sum * sum;"}
  says: You square the sum of the residuals. Each is squared first, and then they are added.
- id: mean-for-sum
  edit: {"return sum;": "return sum / data.rows();"}
  says: This is the mean squared error, which is the next exercise. The RSS is the plain sum.
- id: root-taken
  edit: {"return sum;": "return Math.sqrt(sum);"}
  says: You return the root of the RSS, which is the length of r. The RSS is the squared length.
- id: whole-numbers
  edit: {"double prediction = 0": "int prediction = 0"}
  says: Your prediction drops its fractions at every term. A running total declared as an int does that without a warning.
- id: targets-overwritten
  edit: {"new double[data.rows()]": "data.y()"}
  says: You write the residuals over the data's own targets. They need an array of their own.
- id: theta-cleared
  edit: {"return sum;": "java.util.Arrays.fill(theta, 0); return sum;"}
  says: Your sumOfSquares changes the caller's θ. It should only read it.
