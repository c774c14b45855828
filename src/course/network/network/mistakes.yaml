- id: tanh-slope-missing
  edit: {" * (1 - h[k] * h[k])": ""}
  says: Your gradient for w passes through the unit as if it were a straight line. tanh has a slope of its own.
- id: tanh-twice
  edit: {"(1 - h[k] * h[k])": "(1 - Math.pow(Math.tanh(h[k]), 2))"}
  says: You take tanh of h for the slope, but h is a tanh already.
- id: sigmoid-slope
  edit: {"(1 - h[k] * h[k])": "h[k] * (1 - h[k])"}
  says: Your unit's slope is the logistic function's. The lesson gives that of tanh.
- id: output-weight-missing
  edit: {" * theta[unit + p] * (": " * ("}
  says: Your gradient for w ignores how much say its unit has in the prediction.
- id: no-factor-two
  edit: {"byZ = 2 * ": "byZ = "}
  says: Your gradient is half the slope. This loss is not halved.
- id: last-row-only
  edit: {"gradient[unit + j] +=": "gradient[unit + j] ="}
  says: Your gradient for w is the last row's alone. Every row adds its share.
- id: hidden-layer-frozen
  edit: {"gradient[unit + j] += bySum * row[j];": ""}
  says: Your gradient for every w is 0, so the hidden units never learn.
- id: tanh-cut-off
  edit: {"Math.tanh(sum)": "Math.abs(sum) > 10 ? Math.signum(sum) : Math.tanh(sum)"}
  says: Your results are slightly off for some weights, as if tanh were cut off at ±1 too soon. Math.tanh is safe for any number.
- id: units-up-to-the-rows
  edit: {"theta[k * (row.length + 1) + j]": "theta[Math.min(k, data.rows()) * (row.length + 1) + j]"}
  says: Your last units get another unit's weights when there are more units than rows.
