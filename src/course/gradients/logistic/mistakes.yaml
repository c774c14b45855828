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
- id: value-cut-off
  edit: {"double softPlus = ": "double softPlus = Math.abs(z) > 20 ? Math.max(z, 0) : "}
  says: Your value is slightly off for some z, as if a small term were dropped beyond a cut-off. At z = 20, exp(−z) still shows in the ninth decimal.
- id: value-cut-off-for-mistakes
  edit: {"sum += softPlus": "sum += (1 - 2 * data.y()[i]) * z > 21 ? Math.abs(z) : softPlus"}
  like: value-cut-off
- id: gradient-cut-off
  edit: {"Math.exp(-dot(row, theta))": "Math.exp(Math.abs(dot(row, theta)) > 21 ? -1000 * dot(row, theta) : -dot(row, theta))"}
  says: Your gradient is slightly off for some z, as if p were rounded to 0 or 1 beyond a cut-off. It needs none.
