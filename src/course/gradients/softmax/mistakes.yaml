- id: overflows
  edit: {"Arrays.stream(z).max().orElseThrow()": "0"}
  says: Your results are right until a power overflows. The chances depend only on the differences between the logits.
- id: top-starts-at-zero
  edit: {"Arrays.stream(z).max().orElseThrow()": "Arrays.stream(z).reduce(0, Math::max)"}
  says: When every logit is far below 0, all your powers round to 0. Your search for the largest seems to start from 0, or from Double.MIN_VALUE.
- id: log-of-a-chance
  edit: {"sum -= logChances(theta, data.x()[i])[(int) data.y()[i]];": "sum -= Math.log(Math.exp(logChances(theta, data.x()[i])[(int) data.y()[i]]));"}
  says: You work out the chance and then its log, but a tiny chance rounds to 0. Stay with logs.
- id: true-class-only
  edit: {"double weight = (": "double weight = k != data.y()[i] ? 0 : ("}
  says: Only the true class's weights get a gradient. Raising any other logit also raises the loss.
- id: truth-ignored
  edit: {" - (k == data.y()[i] ? 1 : 0)": ""}
  says: Your gradient does not depend on which class is true.
- id: layout-transposed
  edit: {"k * row.length + j": "j * classes + k"}
  says: You read θ column by column. Each class's weights lie together.
- id: gradient-summed
  edit: {" / data.rows(); for": "; for"}
  says: Your gradient adds the rows up, where your value takes their mean.
- id: small-powers-dropped
  edit: {"logit -> Math.exp(logit - top)": "logit -> logit - top < -20 ? 0 : Math.exp(logit - top)"}
  says: Your results are slightly off when logits lie far apart, as if small powers were dropped. exp(−20) still shows in the ninth decimal.
- id: small-chances-dropped
  edit: {"Math.exp(logChances[k])": "(logChances[k] < -21 ? 0 : Math.exp(logChances[k]))"}
  says: Your gradient is slightly off when logits lie far apart, as if a small chance were taken for 0. It needs no cut-off.
- id: columns-up-to-the-classes
  edit: {"j < row.length": "j < Math.min(row.length, classes)"}
  says: You leave out the last columns when there are more columns than classes.
- id: powers-over-their-sum
  edit:
    "Arrays.stream(z).max().orElseThrow()": "0"
    "Math.exp(logChances[k])": "chance(theta, row, k)"
    "private double[] logChances(": "private double chance(double[] theta, double[] row, int k) { double[] powers = new double[classes]; for (int c = 0; c < classes; c++) powers[c] = Math.exp(descent.core.Vectors.dot(Arrays.copyOfRange(theta, c * row.length, (c + 1) * row.length), row)); return powers[k] / Arrays.stream(powers).sum(); } private double[] logChances("
  like: overflows
