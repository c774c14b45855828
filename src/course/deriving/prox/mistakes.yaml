- id: crosses-zero
  edit: {"Math.max(Math.abs(v[j]) - t, 0)": "(Math.abs(v[j]) - t)"}
  says: Your l1 step carries a small entry past 0 and out the other side, where both parts of the cost are higher.
- id: keeps-or-drops
  edit: {"Math.signum(v[j]) * Math.max(Math.abs(v[j]) - t, 0)": "Math.abs(v[j]) > t ? v[j] : 0"}
  says: Your l1 step leaves a large entry where it is. The cost's slope there is not 0.
- id: sign-lost
  edit: {"Math.signum(v[j]) * ": ""}
  says: Your l1 step is never negative, even where v is.
- id: gradient-step
  edit: {"v[j] / (1 + t)": "v[j] * (1 - t)"}
  says: Your squaredL2 takes the penalty's slope at v. The cost is least where its slope is 0 at x itself.
- id: half-forgotten
  edit: {"(1 + t)": "(1 + 2 * t)"}
  says: Your squaredL2 is the step for a penalty twice as strong. This R has a half in it.
- id: entries-for-groups
  edit: {"kept * v[j]": "l1(v, t)[j]"}
  says: You treat each entry of a group alone, which is the lasso. A group's penalty is its length.
- id: group-reversed
  edit: {"length > t ? 1 - t / length : 0": "length > 0 ? 1 - t / length : 0"}
  says: You carry a short group past 0, so that it points away from v.
- id: squared-length
  edit: {"Math.sqrt(dot(group, group))": "dot(group, group)"}
  says: You use the square of a group's length where its length is meant.
