# Mistakes that an exercise may take with `shared`. docs/authoring.md explains the format.
- id: first-feature-skipped
  edit: {"prediction = 0; for (int j = 0": "prediction = 0; for (int j = 1"}
  says: Your predictions leave out the first feature. Formulas count from 1, but arrays count from 0.
- id: last-row-skipped
  edit: {"i < data.rows()": "i < data.rows() - 1"}
  says: The last row never counts. Look at where your loop ends.
- id: sum-for-mean
  edit: {" / data.rows()": ""}
  says: You sum over the rows and never divide by their number, so your results grow with the batch.
- id: value-not-averaged
  edit: {"sum / data.rows()": "sum"}
  says: Your value is the sum over the rows. It should be their mean.
- id: gradient-not-averaged
  edit: {") / data.rows()": ")"}
  says: Your gradient is N times too large. The loss is a mean over the rows, so its gradient is one too.
- id: divided-by-columns
  edit: {"/ data.rows()": "/ theta.length"}
  says: You divide by the number of parameters. N is the number of rows.
- id: divided-by-n-minus-one
  edit: {"/ data.rows()": "/ (data.rows() - 1)"}
  says: You divide by N − 1, as for a sample's variance. A loss is a plain mean.
- id: first-size-kept
  edit: {"implements Loss {": "implements Loss { int size; int n(Dataset d) { return size = size == 0 ? d.y().length : size; }", "/ data.rows()": "/ n(data)"}
  says: You divide by the size of the first batch that you saw, so a short last batch comes out too small. N is the rows of this call.
- id: residual-reversed
  edit: {"prediction - target": "target - prediction"}
  says: Your gradient has the wrong sign, as it does when r is the target minus the prediction. It should point uphill.
- id: feature-forgotten
  edit: {"weight * row[j]": "weight"}
  says: Every entry of your gradient is the same. By the chain rule, each parameter's share is weighted by its own feature.
- id: theta-for-feature
  edit: {"weight * row[j]": "weight * theta[j]"}
  says: You weight the gradient by θⱼ. The prediction's slope in θⱼ is the feature xᵢⱼ.
- id: last-row-only
  edit: {"gradient[j] +=": "gradient[j] ="}
  says: Your gradient is the last row's share alone. Each row should add to those before it.
- id: prediction-not-reset
  edit: {"double prediction = 0;": "", "implements Loss {": "implements Loss { double prediction;", "private static double residual": "private double residual", "double sum = 0;": "double sum = prediction = 0;", "double[] gradient =": "prediction = 0; double[] gradient ="}
  says: Each row's prediction starts from the last row's. The running total has to go back to zero for every row.
- id: gradient-array-reused
  edit: {"implements Loss {": "implements Loss { double[] kept;", "double[] gradient = new double[theta.length];": "if (kept == null || kept.length != theta.length) kept = new double[theta.length]; double[] gradient = kept; java.util.Arrays.fill(kept, 0);"}
  says: You return the same array every time, so a new gradient overwrites one that the caller still holds.
