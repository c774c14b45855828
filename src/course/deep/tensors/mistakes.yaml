- id: own-value
  edit: {"* b.value[k][j];": "* a.value[i][k];"}
  says: In product, you take a's slope from a itself. A term changes with one factor as fast as the other is large.
- id: product-overwrites
  edit: {"b.gradient[k][j] +=": "b.gradient[k][j] ="}
  says: In product, b's gradient keeps only the last share that it is given.
- id: bias-averaged
  edit: {"b.gradient[0][j] += result.gradient[i][j]": "b.gradient[0][j] += result.gradient[i][j] / a.rows()"}
  says: In bias, you give b the mean of its shares. It appears in every row in full.
- id: relu-passes-zero
  edit: {"a.value[i][j] > 0": "a.value[i][j] >= 0"}
  says: Your relu passes the gradient back where the entry is exactly 0. The lesson takes that slope as 0.
- id: relu-on-the-gradient
  edit: {"a.value[i][j] > 0": "result.gradient[i][j] > 0"}
  says: Your relu looks at the sign of the gradient. What it let through depended on the value.
- id: mean-forgotten
  edit: {" / logits.rows();": ";"}
  says: Your softmaxLoss is for the sum over the rows. This loss is their mean.
- id: result-ignored
  edit: {"result.gradient[0][0] * slope": "slope"}
  says: Your softmaxLoss takes its result for the final loss. The result's gradient need not be 1.
- id: overflows
  edit: {"StatUtils.max(z)": "0"}
  says: Your softmaxLoss is right for small logits, but exp overflows for large ones.
