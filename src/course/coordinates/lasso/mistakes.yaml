- id: hard-threshold
  edit: {"Math.signum(z) * Math.max(Math.abs(z) - threshold, 0)": "Math.abs(z) > threshold ? z : 0"}
  says: This is a hard threshold, which leaves a large z as it is. The soft one shrinks every z.
- id: not-divided
  edit: {"penalty) / c": "penalty)"}
  says: You leave out the division by c. That is right only for standardised columns, where c is 1.
- id: threshold-after-division
  edit: {"softThreshold(z, penalty) / c": "softThreshold(z / c, penalty)"}
  says: You divide by c before the threshold, so the penalty depends on the column's scale in the wrong way.
