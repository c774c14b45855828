- id: plain-sgd
  lacks: true
  edit: {" - there[j] + full[j]": ""}
  says: This is plain SGD. Nothing corrects a batch's gradient.
- id: snapshot-not-copied
  lacks: true
  edit: {"theta.clone()": "theta"}
  says: Your snapshot is θ itself, so the two batch gradients always cancel and every step is f.
- id: signs-exchanged
  edit: {"- there[j] + full[j]": "+ there[j] - full[j]"}
  says: You add the batch's error at the snapshot. It is to be taken off.
- id: full-gradient-left-out
  edit: {" + full[j]": ""}
  says: Without f your first step is 0, so θ never leaves the snapshot.
- id: batch-at-the-snapshot-left-out
  edit: {" - there[j]": ""}
  says: You add f, but do not take off the batch's gradient at the snapshot, so the slope counts twice.
- id: full-gradient-every-step
  edit: {"double[] here =": "full = loss.gradient(snapshot, data); double[] here ="}
  says: Your steps are right, but you read all the rows again in each. That costs more than full-batch descent.
- id: snapshot-moves
  edit: {"for (int j": "snapshot = theta.clone(); for (int j"}
  says: Your snapshot moves on during the epoch, so it no longer matches f.
- id: row-by-row-every-step
  edit: {"double[] here =": "full = new double[theta.length]; for (int i = 0; i < data.rows(); i++) { double[] g = loss.gradient(snapshot, data.select(i)); for (int k = 0; k < g.length; k++) full[k] += g[k] / data.rows(); } double[] here ="}
  like: full-gradient-every-step
- id: rate-at-most-1
  edit: {"-= learningRate *": "-= Math.min(1, learningRate) *"}
  says: You hold η to 1 at most. Columns of small numbers call for a far larger rate.
