- id: hard-threshold
  edit: {"Math.signum(z) * Math.max(Math.abs(z) - threshold, 0)": "Math.abs(z) > threshold ? z : 0"}
  says: This is a hard threshold, which leaves a large z as it is. The soft one shrinks every z.
- id: not-divided
  edit: {"penalty) / c": "penalty)"}
  says: You leave out the division by c. That is right only for standardised columns, where c is 1.
- id: threshold-after-division
  edit: {"softThreshold(z, penalty) / c": "softThreshold(z / c, penalty)"}
  says: You divide by c before the threshold, so the penalty depends on the column's scale in the wrong way.
- id: half-the-sweeps
  edit: {"sweep < sweeps": "2 * sweep < sweeps"}
  says: You make fewer sweeps than you are asked for.
- id: sign-by-the-threshold
  edit: {"Math.signum(z)": "Math.signum(z / threshold)"}
  says: Your S(0, 0) is NaN. The threshold is 0 for the intercept, so nothing may be divided by it.
- id: empty-first-column
  edit: {"c == 0 ?": "c / j == 0 ?"}
  says: You miss a column of zeros when it is the first, and so divide by a c of 0.
- shared: [swept-backwards, last-coordinate-left-out, threshold-not-scaled, intercept-penalised,
    first-is-intercept, sign-lost, threshold-overshoots, own-share-forgotten, pull-reversed]
- id: stale-residuals
  edit: {"r[i] += (next - theta[j]) * column[i];": ""}
  says: Your residuals never change. If you update them after overwriting θⱼ, the difference that you add is zero.
- shared: [empty-column, restarted, one-sweep]
