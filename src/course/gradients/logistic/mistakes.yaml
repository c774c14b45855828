- id: value-overflows
  edit: {"Math.max(z, 0) + Math.log1p(Math.exp(-Math.abs(z)))": "Math.log1p(Math.exp(z))"}
  says: Your value is right until exp(z) overflows. Rearrange it so that exp never gets a large positive argument.
- id: log-of-zero
  edit: {"sum += softPlus - data.y()[i] * z;": "double p = 1 / (1 + Math.exp(-z)); sum -= data.y()[i] * Math.log(p) + (1 - data.y()[i]) * Math.log(1 - p);"}
  says: You take the log of p and of 1 − p, one of which rounds to 0 for a large z. Work from z.
- id: chance-clipped
  edit: {"sum += softPlus - data.y()[i] * z;": "sum += Math.min(softPlus - data.y()[i] * z, 34.5);"}
  says: Your loss has a ceiling, as if p were kept away from 0 and 1. That hides how wrong a confident mistake is.
- id: gradient-overflows
  edit: {"1 / (1 + Math.exp(-dot(row, theta)))": "Math.exp(dot(row, theta)) / (1 + Math.exp(dot(row, theta)))"}
  says: For a large z your gradient divides infinity by infinity, which is NaN.
- id: uphill
  edit: {"(p - data.y()[i])": "(data.y()[i] - p)"}
  says: Your gradient is that of the log chance, which is to be raised. The loss is minus that.
- id: sigmoid-slope-kept
  edit: {"(p - data.y()[i])": "(p - data.y()[i]) * p * (1 - p)"}
  says: Your gradient still has the slope of p in it, as a squared error's would. With this loss, that factor cancels.
- id: gradient-summed
  edit: {" / data.rows(); for": "; for"}
  says: Your gradient adds the rows up, where your value takes their mean.
- id: mse-rule
  lacks: true
  from: mse
  says: This is the MSE, in both its value and its gradient.
