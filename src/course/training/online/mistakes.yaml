- id: two-lost
  edit: {"rate * 2 * r": "rate * r"}
  says: Your steps are half as long as they should be. The slope of r² is 2r.
- id: ascent
  edit: {"theta[j] -=": "theta[j] +="}
  says: Your steps go uphill. With r as the prediction minus the target, the step is subtracted.
- id: t-from-zero
  edit: {"int t = 1": "int t = 0"}
  says: You tell the schedule that the first row is row 0. Steps count from 1, or η/t would divide by zero.
- id: t-stuck
  edit: {"rate(t,": "rate(1,"}
  says: You tell the schedule that every row is the first, so the rate never decays.
- id: residual-recomputed
  edit: {"theta[j] -=": "r = descent.core.Vectors.dot(row.x(), theta) - row.y(); theta[j] -="}
  says: You work r out again after some parameters have moved. One row makes one gradient for all of them.
- id: residual-for-loss
  edit: {"t, r * r": "t, r"}
  says: You give the schedule the residual. It wants the loss, which is its square.
- id: feature-forgotten
  edit: {"r * row.x()[j];": "r;"}
  says: All your parameters move alike. Each one's step is weighted by its own feature.
- id: stream-collected
  edit: {"double[] theta =": "var all = new java.util.ArrayList<Row>(); rows.forEachRemaining(all::add); rows = all.iterator(); double[] theta ="}
  says: You read the whole stream before you learn from it. That gives the right θ, but only while the stream fits in memory.
- id: loss-with-a-floor
  edit: {"(t, r * r)": "(t, Math.max(1, r * r))"}
  says: You tell the schedule another loss when r is small. It gets r² as it is.
