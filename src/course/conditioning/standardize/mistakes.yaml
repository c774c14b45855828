- id: own-figures
  edit: {"double mean = mean(training": "double mean = mean(rows", "double deviation = deviation(training": "double deviation = deviation(rows"}
  says: You scale the rows by their own mean and deviation. A model then meets other units than it was trained in, so use the training rows.
- id: sample-deviation
  edit: {"Math.pow(x - mean, 2)": "Math.pow(x - mean, 2) * column.length / (column.length - 1)"}
  says: Your σ divides by N − 1, as a sample deviation does. Here it divides by N.
- id: variance
  edit: {"Math.sqrt": ""}
  says: You divide by the variance. σ is its root.
- id: intercept-scaled
  edit: {"j < rows.columns() - 1": "j < rows.columns()"}
  says: You scale the intercept's column too, which turns its ones into zeros.
- id: constant-by-deviation
  edit: {"Arrays.stream(column).allMatch(x -> x == column[0])": "Arrays.stream(column).allMatch(x -> x == mean(column))"}
  says: A constant column of 0.1 comes out as ±1, because rounding leaves it a tiny σ. Compare the values themselves.
- id: in-place
  edit: {"rows.x()[i].clone()": "rows.x()[i]"}
  says: You scale the caller's rows in place. Copying the outer array does not copy the rows in it.
- id: intercept-kept
  edit: {"weights[intercept] -= weights[j] * mean(training.column(j));": ""}
  says: Your original leaves the intercept as it was. Taking the means off moved it.
- id: weights-multiplied
  edit: {"theta[j] / deviation": "theta[j] * deviation"}
  says: Your original multiplies each weight by σ. A feature with larger numbers needs a smaller weight.
- id: constant-below-a-bound
  edit: {"x -> x == column[0]": "x -> Math.abs(x - mean(column)) < 2e-15"}
  says: You take a column of tiny numbers for a constant one. In small enough units any column is below a fixed bound, so test whether its values are all equal.
- id: variance-with-a-floor
  edit: {"return Math.sqrt(mean(": "double variance = (mean(", ".toArray()));": ".toArray())); return variance < 1e-300 ? 1 : Math.sqrt(variance);"}
  like: constant-below-a-bound
- id: constant-below-a-share
  edit: {"return Math.sqrt(mean(": "double sigma = Math.sqrt(mean(", ".toArray()));": ".toArray())); return sigma < 1e-12 * Math.abs(mean) ? 1 : sigma;"}
  says: You take a column for a constant one when its σ is tiny beside its mean. Values that differ only in their last digits still differ, so test whether they are all equal.
- id: constant-within-rounding
  edit: {"return Math.sqrt(mean(": "double sigma = Math.sqrt(mean(", ".toArray()));": ".toArray())); return sigma < 10 * Math.ulp(1.0) * Math.abs(mean) ? 1 : sigma;"}
  like: constant-below-a-share
- id: negative-constant
  edit: {"x -> x == column[0]": "x -> Math.abs(x) == column[0]"}
  says: You miss a constant column whose value is negative, and so divide by a σ of 0.
- id: first-weight-for-all
  edit: {"-= weights[j] *": "-= weights[0] *"}
  says: Your original moves the intercept by the first weight for every column. Each mean goes with its own column's weight.
